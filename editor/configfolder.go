package editor

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
)

// configFolder returns where the settings, presets, recovery copies and logs are kept.
var configFolder = sync.OnceValue(findConfigFolder)

func findConfigFolder() string {
	if config, err := os.UserConfigDir(); err == nil {
		return filepath.Join(config, appName)
	}
	// With no home, the same folder each time lets work be recovered, unless another user has made it.
	folder := filepath.Join(os.TempDir(), fmt.Sprintf("%s-%d", appName, os.Getuid()))
	_ = os.Mkdir(folder, 0o700) // It may be there from last time.
	if info, err := os.Lstat(folder); err != nil || info.IsDir() && isOurs(info) {
		return folder
	}
	if fresh, err := os.MkdirTemp("", appName+"-"); err == nil {
		return fresh
	}
	return os.DevNull // Nothing can be kept there, and the user is told so.
}
