// Package commandpalette is a list of things to do or go to, which typing narrows and ranks.
// [Show] opens it on some entries; it knows nothing of what they are.
package commandpalette
