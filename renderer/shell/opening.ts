import { takeUpLanguage } from '../ui/lettering';
import { bookmarkedPlace } from './bookmark';
import { watchPlace } from './watching';

// This runs ahead of the rest of the page, so that the fonts load and main works out the first view meanwhile.

export const lettered = takeUpLanguage();

// Any other place has yet to be loaded, and could miss its view.
if (!bookmarkedPlace()) watchPlace('kitchen');
