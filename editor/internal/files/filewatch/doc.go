// Package filewatch notices when a file changes. It polls, which unlike the system's notifications
// also works on network drives, through links, and when a file is replaced by a rename.
package filewatch
