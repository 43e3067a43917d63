// Package filemenu is the File menu's work: new, open, save and export. It keeps
// the disk off the UI thread, asks before unsaved work is lost, and leaves the
// open document alone when a file cannot be read. It also offers the work that
// a crash left, and brings in what other programs do to the open file.
package filemenu
