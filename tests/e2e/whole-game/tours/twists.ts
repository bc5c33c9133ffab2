import { busyHarbour, halfHungHall, moonWith } from '../../branches/twist-games';
import { escape, press, see } from '../steps';

const errand = (words, screen) => [press('Ready'), press(words), see(screen)];

export const TWIST_TOURS = {
  'the ships and the stair': {
    game: () => busyHarbour(moonWith('ships', 'stair')),
    stops: {
      ships: errand('A berth is empty, and there are orders on the board.', '.quay'),
      stair: [
        escape,
        ...errand('A machine is waiting for a place on the stair.', '.lodge'),
        press('Put them all on'),
        see('.tread__help:visible'),
      ],
    },
  },
  'the heirlooms and the route': {
    game: () => halfHungHall(moonWith('route', 'heirlooms')),
    stops: {
      heirlooms: errand('Heirlooms are on offer.', '.heirloom-card'),
      route: [
        escape,
        ...errand('The train is waiting for a route.', '.railway'),
        ...['Jam Junction', 'Meringue Summit', 'Wafer Viaduct'].map(press),
        see('.departures__call'),
      ],
    },
  },
};
