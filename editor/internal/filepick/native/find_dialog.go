//go:build windows || (darwin && cgo)

package native

import (
	"context"
	"errors"
	"net/url"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/sqweek/dialog"
)

// Find returns the system's dialog.
func Find() (Picker, bool) { return Picker{Pick: pick}, true }

func pick(_ context.Context, r Request) (string, error) {
	// Windows keeps a dialog's error with its thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	const mac = runtime.GOOS == "darwin"
	box := dialog.File().Title(r.Title).SetStartDir(r.Folder).SetStartFile(r.Name)
	if mac { // The library hands Cocoa the folder as a URL, unescaped.
		box.SetStartDir((&url.URL{Scheme: "file", Path: r.Folder}).String())
	}
	// Cocoa knows only a name's last ending, and would add .yaml where .fx.yaml is wanted.
	if r.kinds() != "" && (!mac || !r.Saving) {
		var extensions []string
		for _, ending := range r.Endings {
			extensions = append(extensions, strings.TrimPrefix(filepath.Ext(ending), "."))
		}
		box.Filter(r.kinds(), extensions...).Filter("All files")
	}
	show := box.Load
	if r.Saving {
		show = box.Save
	}
	path, err := show()
	if errors.Is(err, dialog.ErrCancelled) {
		return "", ErrCancelled
	}
	return path, err
}
