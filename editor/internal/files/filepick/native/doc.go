// Package native shows the desktop's own file picker: the system's dialog on
// Windows and macOS, and zenity or kdialog on Linux, where linking to a dialog
// would bring GTK in. Find returns the Picker, if there is one.
package native
