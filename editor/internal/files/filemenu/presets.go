package filemenu

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/files/filepick"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/exportdraft"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// unpackedFolder, in the library's folder, holds the files of bundled presets that were added to other effects.
const unpackedFolder = "unpacked"

// PresetLibrary opens and adds presets, and keeps the user's own in a folder.
type PresetLibrary struct {
	controller *Controller
	folder     string
	show       func(own []*source.Source)
}

// PresetLibrary returns the library in folder. show is given its presets whenever they have been read.
func (c *Controller) PresetLibrary(folder string, show func(own []*source.Source)) *PresetLibrary {
	s := &PresetLibrary{controller: c, folder: folder, show: show}
	c.onSaved = func(path string) {
		if project.Resolve(filepath.Dir(path)) == project.Resolve(folder) {
			s.Read()
		}
	}
	return s
}

// Read reads the user's presets, and reports those that it cannot.
func (l *PresetLibrary) Read() {
	var own []*source.Source
	l.controller.tasks.run(func() (err error) {
		own, err = readPresets(l.folder)
		return err
	}, func(err error) {
		l.show(own)
		if err != nil {
			l.controller.ws.Report(workspace.Failure, "A preset is left out: "+firstLine(err))
		}
	})
}

func firstLine(err error) string {
	line, _, _ := strings.Cut(describe(err), "\n")
	return line
}

func readPresets(folder string) (own []*source.Source, err error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if name := strings.ToLower(entry.Name()); strings.HasSuffix(name, document.EffectEnding) || strings.HasSuffix(name, document.BundleEnding) {
			preset, failure := ondisk.Open(filepath.Join(folder, entry.Name()))
			err = errors.Join(err, failure)
			if failure == nil {
				own = append(own, preset)
			}
		}
	}
	return own, err
}

// latest reads one of the user's presets again, since any program may have changed its file.
func latest(preset *source.Source) (*source.Source, error) {
	if preset.Kind == source.Preset {
		return preset, nil
	}
	return ondisk.Open(preset.Path)
}

// Open starts a new effect from a preset.
func (l *PresetLibrary) Open(preset *source.Source) {
	var now *source.Source
	l.controller.tasks.run(func() (err error) {
		now, err = latest(preset)
		return err
	}, func(err error) {
		if err != nil {
			l.controller.CannotOpen(preset.Path, err)
			return
		}
		l.controller.add(&tab{doc: document.OpenCopy(now)})
	})
}

// Add appends a preset's emitters to the open effect, as one undo step.
func (l *PresetLibrary) Add(preset *source.Source) {
	ws := l.controller.ws
	into := ws.Document()
	var emitters string
	var files []string
	l.controller.tasks.run(func() error {
		now, err := latest(preset)
		if err == nil {
			emitters, files, err = l.emittersOf(now)
		}
		return err
	}, func(err error) {
		if into != ws.Document() {
			return
		}
		var first decl.Path
		if err == nil {
			first, err = into.Paste(document.EmittersPath, emitters)
		}
		if err != nil {
			ws.Report(workspace.Failure, "Nothing added: "+firstLine(err))
			return
		}
		into.Allow(files...)
		index, _ := document.EmitterIndex(first)
		ws.SelectAndSeek(index)
		ws.Report(workspace.Notice, "Added "+preset.Label()+".")
	})
}

// emittersOf gives text to paste, and those of its files that the preset may use unasked. Only files on
// the disk can be pasted, so a bundle is unpacked.
func (l *PresetLibrary) emittersOf(preset *source.Source) (text string, files []string, err error) {
	doc := document.Open(document.Flattened(preset))
	if doc.Bundled() {
		folder := filepath.Join(l.folder, unpackedFolder)
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return "", nil, err
		}
		saving := doc.BeginSave(filepath.Join(folder, doc.Stem()+document.EffectEnding))
		if err := saving.Overwrite(); err != nil {
			return "", nil, err
		}
		doc.FinishSave(saving)
	}
	return doc.Copy(document.EmittersPath), doc.AllowedFiles(), nil
}

// SaveEffect asks for a name, and keeps the open effect as a preset.
func (l *PresetLibrary) SaveEffect() {
	if l.controller.AskToSaveLinks(l.SaveEffect) {
		return
	}
	doc := l.controller.ws.Document()
	l.askAndSave(doc.Stem(), doc.File(), l.controller.ws.Effect())
}

// SaveEmitter asks for a name, and keeps the selected emitter as a preset.
func (l *PresetLibrary) SaveEmitter() {
	fx := l.controller.ws.Document().EmitterAlone(l.controller.ws.Selected())
	l.askAndSave(fx.Name, &effect.File{}, fx)
}

func (l *PresetLibrary) askAndSave(name string, file *effect.File, fx *effect.Effect) {
	ending := document.EffectEnding
	if document.UsesFiles(fx) {
		ending = document.BundleEnding
	}
	request := filepick.Request{Title: "Save as a preset", Verb: "Save", Folder: l.folder, Name: name + ending, Endings: []string{ending}, Saving: true}
	l.controller.tasks.run(func() error { return os.MkdirAll(l.folder, 0o777) }, func(err error) {
		if err != nil {
			l.controller.Fail("Cannot save a preset", err)
			return
		}
		filepick.Show(l.controller.canvas, request, func(path string) { l.save(path, file, fx) })
	})
}

// save names the preset after its file, since that is what the user will look for in the gallery.
func (l *PresetLibrary) save(path string, file *effect.File, fx *effect.Effect) {
	name, bundled := strings.CutSuffix(filepath.Base(path), document.BundleEnding)
	fx = decl.With(fx, "name", strings.TrimSuffix(name, document.EffectEnding))
	doc := l.controller.ws.Document()
	from := exportdraft.Of(doc)
	from.File = file
	from.Effect = fx
	history := doc.History()
	l.controller.tasks.run(func() error {
		if bundled || document.UsesFiles(fx) {
			return from.WriteBundle(path)
		}
		// The preset is a copy, so the effect's own file still has any comment that it cannot keep.
		copied, err := file.Rewritten(path, fx, history...)
		if err != nil {
			return err
		}
		return ondisk.Save(copied, path, fx)
	}, func(err error) {
		if needed, ok := errors.AsType[*project.ConsentError](err); ok {
			l.controller.AskConsent("Save "+filepath.Base(path)+"?", needed, func() {
				doc.Allow(needed.Reads...)
				l.save(path, file, fx)
			})
			return
		}
		if err != nil {
			l.controller.Fail("Cannot save "+filepath.Base(path), err)
			return
		}
		l.controller.ws.Report(workspace.Notice, "Saved "+path)
		l.Read()
	})
}
