import { developerLinks, name } from '../../../package.json';

const REPOSITORY_SEARCH = `https://github.com/search?q=${name}&type=repositories`;

/** The only addresses that the game will open. The owner's are set in package.json. */
export const LINKS = {
  cookieClicker: 'https://orteil.dashnet.org/cookieclicker/',
  github: developerLinks.github || REPOSITORY_SEARCH,
  contact: developerLinks.contact || REPOSITORY_SEARCH,
  /** While this is empty, the portfolio is a page inside the game. */
  portfolio: developerLinks.portfolio,
};
