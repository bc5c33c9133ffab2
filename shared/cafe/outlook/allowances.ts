/** What the estimate cannot read from the rules. They were fitted to simulated players' scores, and times are in seconds. */
export const ALLOWANCES = {
  /** Lost at every click, besides the worker's reaction. */
  click: 0.07,
  /** How much of the straight line is walked: between dishes, from counter to table, and between tables. */
  hop: 1.3,
  trip: 0.79,
  between: 0.65,
  /** How much of a throw's range saves walking. */
  throwing: 0.62,
  /** How much of the queue's orders shares a trip. */
  sharing: 1.04,
  /** How much of the wait for the queue ahead is left for a guest, who is seen to first. */
  guestWait: 0.3,
  /** How much of the walk from the door is put to use, when orders are called out. */
  headStart: 0.6,
  /** What is left of the work on a party's orders, which come all at once. */
  party: 0.95,
  /** Extra visits for an order that is split between trips, and the share of the tray that whole orders can use. */
  splitting: 0.38,
  wholeLoad: 0.91,
  /** What goes wrong with a slip, a change of mind or a walk-out, in clicks. */
  slip: 1.85,
  wasted: 0.48,
  /** How much of the cooking time is spent waiting, and how much of the walk to the glazing bar is out of the way. */
  cooking: 0.44,
  glazing: 0.97,
  asking: 1.36,
  askedWait: 0.2,
  /** How many of a tray's dishes a scoop finds already wanted twice. */
  scooping: 1.21,
  /** How often Fred finds a dish to toss with nobody queueing, and with each who is. */
  fredIdle: 0.4,
  fredQueue: 0.26,
  /** What a dance costs in clicks, and how much of a wait a dance or a cheer takes away. */
  dancing: 1.72,
  danceRelief: 1.27,
  cheerRelief: 1,
  /** How far waits spread about their average, and how much patience does. */
  waitSpread: 0.84,
  patienceSpread: 0.21,
  /** How much sooner than its last dish an order's average dish comes, if it takes several trips. */
  earlyDishes: 1.13,
  /** How often a serving empties the tray, for all that is shared. */
  cleanTray: 0.64,
  company: 0.89,
  /** How much of a second helping’s work delays the next order, and how much delays the helping itself. */
  secondsWork: 0.67,
  secondsDelay: 0.3,
};
