/** What the estimate cannot read from the rules. They were fitted to simulated players' scores, and times are in seconds. */
export const ALLOWANCES = {
  /** Lost at every click, besides the worker's reaction. */
  click: 0.07,
  /** How much of the straight line is walked: between dishes, from counter to table, and between tables. */
  hop: 1.35,
  trip: 0.83,
  between: 0.55,
  /** How much of a throw's range saves walking. */
  throwing: 0.63,
  /** How much of the queue's orders shares a trip. */
  sharing: 0.87,
  /** How much of the wait for the queue ahead is left for a guest, who is seen to first. */
  guestWait: 0.32,
  /** How much of the walk from the door is put to use, when orders are called out. */
  headStart: 0.42,
  /** What is left of the work on a party's orders, which come all at once. */
  party: 0.92,
  /** Extra visits for an order that is split between trips, and the share of the tray that whole orders can use. */
  splitting: 0.41,
  wholeLoad: 0.76,
  /** What goes wrong with a slip, a change of mind or a walk-out, in clicks. */
  slip: 1.84,
  wasted: 0.39,
  /** How much of the cooking time is spent waiting, and how much of the walk to the glazing bar is out of the way. */
  cooking: 0.42,
  glazing: 1.07,
  /** What asking for an order costs in visits, how much of the queue is then still to wait for, and what it does for patience. */
  asking: 1.48,
  askedWait: 0.24,
  askedPatience: 1.2,
  /** How many of a tray's dishes a scoop finds already wanted twice. */
  scooping: 1.1,
  /** How often Fred finds a dish to toss with nobody queueing, and with each who is. */
  fredIdle: 0.4,
  fredQueue: 0.26,
  /** What a dance costs in clicks, and how much of a wait a dance or a cheer takes away. */
  dancing: 2.27,
  danceRelief: 1.24,
  cheerRelief: 1.64,
  /** How far waits spread about their average, and how much patience does. */
  waitSpread: 0.71,
  patienceSpread: 0.24,
  /** How much sooner than its last dish an order's average dish comes, if it takes several trips. */
  earlyDishes: 0.78,
  /** How often a serving empties the tray, for all that is shared. */
  cleanTray: 0.65,
  company: 0.84,
  /** How much of a second helping’s work delays the next order, and how much delays the helping itself. */
  secondsWork: 0.6,
  secondsDelay: 0.3,
};
