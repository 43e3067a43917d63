package filemenu

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
	"github.com/fxeditor/fxeditor/internal/importer"
)

// ReportImport tells the user what did not carry over, if the document that was loaded is an import.
func (c *Controller) ReportImport(loaded document.Loaded) {
	if loaded.Import == nil {
		return
	}
	c.folder = filepath.Dir(loaded.From)
	title := "Imported " + loaded.Import.Name
	c.ws.Report(workspace.Notice, title+". It is not saved yet.")
	dialog.Tell(c.canvas, title, importReport(loaded.Import))
}

// pickFromPackage asks which of a package's effects to open. The folders that all of them share are not shown.
func (c *Controller) pickFromPackage(choice *importer.ChoiceError) {
	shared := path.Dir(choice.Effects[0]) + "/"
	for shared != "" && slices.ContainsFunc(choice.Effects, func(name string) bool { return !strings.HasPrefix(name, shared) }) {
		shared, _ = path.Split(strings.TrimSuffix(shared, "/"))
	}
	var names []string
	for _, name := range choice.Effects {
		names = append(names, strings.TrimPrefix(name, shared))
	}
	dialog.Pick(c.canvas, "Choose an effect from "+filepath.Base(choice.Package), names, func(name string) {
		c.Open(filepath.Join(choice.Package, shared, name))
	})
}

// importReport gathers the notes under their verdicts, with what is missing first.
func importReport(result *importer.Result) string {
	text := "Read as " + result.Format + ". Saving makes a new effect file with its textures beside it, and leaves the original as it is."
	if len(result.Notes) == 0 {
		return text + "\n\nEvery setting carried over."
	}
	notes := slices.Clone(result.Notes)
	slices.SortStableFunc(notes, func(a, b importer.Note) int { return cmp.Compare(b.Verdict, a.Verdict) })
	for i, note := range notes {
		if i == 0 || note.Verdict != notes[i-1].Verdict {
			text += "\n\n" + strings.ToUpper(note.Verdict[:1]) + note.Verdict[1:]
		}
		text += "\n•  " + note.Setting + ": " + note.Why
	}
	return text
}
