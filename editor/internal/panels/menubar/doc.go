// Package menubar is the strip along the top of the window: menus, the
// document's title, and one prominent button.
package menubar
