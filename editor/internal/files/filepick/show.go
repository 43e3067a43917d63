package filepick

import (
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/files/filepick/native"
	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
)

// Request says what is to be picked.
type Request struct {
	Title   string
	Verb    string   // on the button that picks, in our own picker
	Folder  string   // where to start; "" for the working directory
	Name    string   // the name to suggest
	Endings []string // of the files listed, in lower case
	// Saving allows a new name, adds the first ending to a name that has none of
	// them, and asks before a file that exists is picked.
	Saving bool
	// WantsFolder picks a folder, always with our own picker. Files are listed only to show what it holds.
	WantsFolder bool
}

// post runs a function on the UI thread.
var post = fynecompat.Do

// Show asks for a path, and calls picked with it, made absolute, unless the user cancels.
// It does nothing while the desktop's picker is open for another request.
func Show(c fyne.Canvas, request Request, picked func(path string)) {
	if nativeInUse {
		return
	}
	if folder, err := filepath.Abs(request.Folder); err == nil {
		request.Folder = folder
	}
	if desktop, found := native.Find(); found && !request.WantsFolder && os.Getenv("FXEDITOR_PICKER") != "own" {
		(&nativeSession{Request: request, canvas: c, picked: picked, desktop: desktop}).begin()
	} else {
		showOwn(c, request, picked, "")
	}
}

func askToReplace(c fyne.Canvas, path string, replace func()) {
	dialog.Ask(c, "Replace "+filepath.Base(path)+"?", "A file of that name is already in "+filepath.Dir(path)+".",
		dialog.Answer{Label: "Cancel"}, dialog.Answer{Label: "Replace", Action: replace})
}
