/** What the estimate cannot read from the rules. They were fitted to simulated players' scores, and times are in seconds. */
export const ALLOWANCES = {
  /** Lost at every click, besides the worker's reaction. */
  click: 0.05,
  /** How much of the straight line is walked: between dishes, from counter to table, and between tables. */
  hop: 0.8,
  trip: 1,
  between: 1,
  /** How much of a throw's range saves walking. */
  throwing: 0.9,
  /** How much of the queue's orders shares a trip, and how much sharing delays an order. */
  sharing: 0.8,
  sharingDelay: 0.5,
  /** Extra visits for an order that is split between trips, and the share of the tray that whole orders can use. */
  splitting: 0.3,
  wholeLoad: 0.8,
  /** What goes wrong with a slip, a change of mind or a walk-out, in clicks. */
  slip: 3,
  wasted: 2,
  /** How much of the cooking time is spent waiting, and how much of the walk to the glazing bar is out of the way. */
  cooking: 0.5,
  glazing: 1,
  asking: 1,
  askedWait: 0.3,
  /** How many of a tray's dishes a scoop finds already wanted twice. */
  scooping: 1,
  /** How often Fred finds a dish to toss with nobody queueing, and with each who is. */
  fredIdle: 0.4,
  fredQueue: 0.3,
  /** What a dance costs in clicks, and how much of a wait a dance or a cheer takes away. */
  dancing: 1,
  danceRelief: 0.5,
  cheerRelief: 1,
  /** How far waits spread about their average, and how much patience does. */
  waitSpread: 0.35,
  patienceSpread: 0.2,
  /** How much sooner than its last dish an order's average dish comes, if it takes several trips. */
  earlyDishes: 0.5,
  /** How often a serving empties the tray, for all that is shared. */
  cleanTray: 0.9,
  company: 1,
  /** How much of a second helping’s work delays the next order, and how much delays the helping itself. */
  secondsWork: 1,
  secondsDelay: 0.5,
};
