// Package filemenu does the File menu's work: tabs, new, open, import, save, recent files and presets.
//
// A [Controller] runs all disk access off the UI thread, asks before unsaved work is lost, and leaves
// the open document alone when a file cannot be read. It also offers work recovered after a crash, and
// reloads the open file when another program changes it. A [PresetLibrary] holds the user's presets.
package filemenu
