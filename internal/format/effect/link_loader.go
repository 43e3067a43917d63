package effect

import (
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
	return l.from("")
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
	// open is the chain of files that are being read, and bytes the size of all that have been.
	open  []string
	bytes int
}

func (l *fileLoader) from(folder string) Loader {
	return func(file EffectFile) (*Effect, error) { return l.load(rebased(folder, string(file))) }
}

func (l *fileLoader) load(file string) (*Effect, error) {
	if first := slices.IndexFunc(l.open, func(open string) bool { return l.name(open) == l.name(file) }); first >= 0 {
		return nil, fmt.Errorf("links must not go round in a circle: %s → %s", strings.Join(l.open[first:], " → "), l.open[first])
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
	return result.effect, result.err
}

// name gives what messages call a file.
func (l *fileLoader) name(file string) string { return rebased(l.folder, file) }

func (l *fileLoader) parse(file string) (*Effect, error) {
	data, err := l.read(file)
	if err != nil {
		return nil, err
	}
	if l.bytes += len(data); l.bytes > limits.FileSize {
		return nil, fmt.Errorf("the linked files come to more than %d MB, the limit for all of them together", limits.FileSize>>20)
	}
	parsed, err := ParseLinked(l.name(file), data, l.from(path.Dir(file)))
	if err != nil {
		return nil, err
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

// linked loads a file. Only the first of its problems is told, so that a chain of files gives one line.
func (r *reader) linked(node *yaml.Node, file EffectFile) *Effect {
	if file == "" {
		r.fail(node, "must name an effect's file, as impact.fx.yaml")
		return nil
	}
	if r.load == nil {
		r.fail(node, "cannot link to %q, as this effect lies in no folder", suggest.Clip(string(file)))
		return nil
	}
	source, err := r.load(file)
	if problems, ok := errors.AsType[Problems](err); ok && len(problems) > 0 {
		r.fail(node, "in %s", problems[0].Error())
	} else if err != nil {
		r.fail(node, "%v", err)
	}
	return source
}

// mayHold reports whether a name could be that of a row in a file that could not be had.
func (e *Effect) mayHold(name EmitterName) bool {
	return e.Extends != "" && e.Base == nil || slices.ContainsFunc(e.Emitters, func(row Emitter) bool {
		return row.Kind == KindLink && row.Source == nil && strings.HasPrefix(string(name), row.Name+Separator)
	})
}
