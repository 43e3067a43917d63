package editor

import "os"

// isOurs need not look: each user has their own temporary folder.
func isOurs(os.FileInfo) bool { return true }
