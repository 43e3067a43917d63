// Package statusline is the strip along the bottom of the window: help on the
// control under the pointer at the left, and the latest report and the warnings at the right.
package statusline
