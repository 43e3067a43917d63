// Package filewatch notices when a file changes. It looks rather than listens, which
// also works on network drives, through links, and when a file is replaced by a rename.
package filewatch
