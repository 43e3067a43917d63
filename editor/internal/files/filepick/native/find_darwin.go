//go:build cgo

package native

import (
	"context"
	"errors"
	"net/url"

	"github.com/sqweek/dialog"
)

// Find returns the system's dialog.
func Find() (Picker, bool) { return Picker{Pick: pick}, true }

// pick sets no file types. Cocoa's panel has no menu of them and so no "All files": it would grey out
// every other ending for good. In saving it would add .yaml where .fx.yaml is wanted.
func pick(_ context.Context, r Request) (string, error) {
	folder := url.URL{Scheme: "file", Path: r.Folder} // The library hands it to Cocoa as a URL, unescaped.
	box := dialog.File().Title(r.Title).SetStartDir(folder.String()).SetStartFile(r.Name)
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
