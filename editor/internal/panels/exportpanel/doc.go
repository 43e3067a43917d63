// Package exportpanel edits an effect's named export settings, plays the frames that they give,
// and writes them out. Frames are drawn and files written off the UI thread.
package exportpanel
