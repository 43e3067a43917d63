// Package appicon identifies the window to the desktop: [Apply] sets its icon and its X11 class.
// The installers use the same icon file.
package appicon
