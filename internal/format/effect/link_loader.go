package effect

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
)

// An EffectFile is another effect's path relative to this one's file, with "/" between folders.
type EffectFile string

func (f EffectFile) file() string { return string(f) }

// A Loader gives the effect in a file that another links to or extends. If it gives neither an effect nor
// an error, the link stays in the effect, with its overrides, and plays nothing.
type Loader func(file EffectFile) (*Effect, error)

// NewLoader gives a Loader for the effect file that messages call name. read takes paths from that file's
// folder. Each file is read once, however many links lead to it.
func NewLoader(name string, read func(path string) ([]byte, error)) Loader {
	name = filepath.ToSlash(name)
	l := &fileLoader{read: read, folder: path.Dir(name), done: map[string]loaded{}, open: []string{path.Base(name)}}
	return func(file EffectFile) (*Effect, error) { return l.load(rebased("", string(file))) }
}

type loaded struct {
	effect *Effect
	err    error
}

// A fileLoader knows files by their paths from the first effect's folder.
type fileLoader struct {
	read   func(path string) ([]byte, error)
	folder string
	done   map[string]loaded
	// open is the chain of files that are being read.
	open []string
	// These are totals over all the files.
	bytes, overrides, rows int
}

func (l *fileLoader) load(file string) (*Effect, error) {
	if first := slices.IndexFunc(l.open, func(open string) bool { return l.name(open) == l.name(file) }); first >= 0 {
		return nil, fmt.Errorf("links must not go round in a circle: %s", chainText(append(slices.Clone(l.open[first:]), l.open[first])))
	}
	if len(l.open) > limits.NestingDepth {
		return nil, fmt.Errorf("is too far down a chain of links; the limit is %d deep", limits.NestingDepth)
	}
	result, known := l.done[file]
	if !known {
		l.open = append(l.open, file)
		result.effect, result.err = l.parse(file)
		l.open = l.open[:len(l.open)-1]
		l.done[file] = result
	}
	if result.err == nil {
		l.rows += len(result.effect.Emitters)
		result.err = l.overLimit()
	}
	if result.err != nil {
		return nil, result.err
	}
	return result.effect, nil
}

// name gives what messages call a file.
func (l *fileLoader) name(file string) string { return rebased(l.folder, file) }

// overLimit bounds the work of loading, which the limits on each file do not.
func (l *fileLoader) overLimit() error {
	switch {
	case l.bytes > limits.FileSize:
		return fmt.Errorf("the linked files are too large; the limit for all of them together is %d MB", limits.FileSize>>20)
	case l.overrides > limits.EffectOverrides:
		return fmt.Errorf("the linked files have too many overrides; the limit for all of them together is %d", limits.EffectOverrides)
	case l.rows > limits.LinkedEmitters:
		return fmt.Errorf("the links bring in too many emitters, counted again at each file of a chain; the limit is %d", limits.LinkedEmitters)
	}
	return nil
}

func (l *fileLoader) parse(file string) (*Effect, error) {
	if err := l.overLimit(); err != nil {
		return nil, err
	}
	data, err := l.read(file)
	l.bytes += len(data)
	if err := cmp.Or(err, l.overLimit()); err != nil {
		return nil, err
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return nil, fmt.Errorf("%q is a bundle; open it and save it as an effect, and link to that", suggest.Clip(file))
	}
	// Only one problem is told, so the links after a failed one are not followed.
	var failed error
	parsed, err := ParseLinked(l.name(file), data, func(inner EffectFile) (source *Effect, err error) {
		if failed == nil {
			source, err = l.load(rebased(path.Dir(file), string(inner)))
			failed = err
		}
		return source, err
	})
	if problems, ok := errors.AsType[Problems](err); ok {
		return nil, chained(problems, failed)
	}
	l.overrides += len(parsed.Effect.Overrides)
	for i := range parsed.Effect.Emitters {
		if row := &parsed.Effect.Emitters[i]; !row.Linked {
			l.overrides += len(row.Overrides)
		}
	}
	return parsed.Effect, nil
}

// rebased gives a path from a folder as a path from where that folder's own starts.
func rebased(folder, file string) string {
	if strings.HasPrefix(file, "/") || len(file) > 2 && file[1:3] == ":/" {
		return file
	}
	return path.Join(folder, file)
}

// Loader gives the effects that this one already has for its links, so that its text can be read again.
func (e *Effect) Loader() Loader {
	return func(file EffectFile) (*Effect, error) {
		if file == e.Extends {
			return e.Base, nil
		}
		for i := range e.Emitters {
			if row := &e.Emitters[i]; row.Effect == file && !row.Linked {
				return row.Source, nil
			}
		}
		return nil, nil
	}
}

// LinkedFiles lists every file that the effect links to or extends, by however many others, each once.
func (e *Effect) LinkedFiles() (files []string) {
	seen := map[string]bool{"": true}
	var visit func(fx *Effect, folder string)
	follow := func(folder string, file EffectFile, source *Effect) {
		if name := rebased(folder, string(file)); file != "" && !seen[name] {
			seen[name] = true
			files = append(files, name)
			visit(source, path.Dir(name))
		}
	}
	visit = func(fx *Effect, folder string) {
		if fx == nil {
			return
		}
		follow(folder, fx.Extends, fx.Base)
		for i := range fx.Emitters {
			if row := &fx.Emitters[i]; !row.Linked {
				follow(folder, row.Effect, row.Source)
			}
		}
	}
	visit(e, "")
	return files
}

// linked loads the file that a link or a variant names.
func (r *reader) linked(node *yaml.Node, file EffectFile) *Effect {
	switch {
	case file == "":
		r.fail(node, "must name an effect's file, as impact.fx.yaml")
	case strings.HasPrefix(string(file), "preset:"):
		r.fail(node, "cannot link to a preset, which may change between releases; save a copy of it, and link to that")
	case r.load == nil:
		r.fail(node, "cannot link to %q, as this effect lies in no folder", suggest.Clip(string(file)))
	default:
		source, err := r.load(file)
		if err != nil {
			r.fail(node, "%v", err)
		}
		return source
	}
	return nil
}

// mayHold reports whether a name could be that of a row in a file that could not be had.
func (e *Effect) mayHold(name EmitterName) bool {
	return e.Extends != "" && e.Base == nil || slices.ContainsFunc(e.Emitters, func(row Emitter) bool {
		return row.Kind == KindLink && row.Source == nil && strings.HasPrefix(string(name), row.Name+Separator)
	})
}
