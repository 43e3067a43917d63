package document

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A linkedFile is what is known of a file that the effect links to or extends.
type linkedFile struct {
	// effect is the last that could be read from it, or nil.
	effect *effect.Effect
	// fault is why it cannot be read now, and misfit why the effect cannot use what was read.
	fault, misfit error
}

// LinkedFiles is the result of reading the files that an effect links to or extends.
type LinkedFiles struct {
	// Paths lists every file that was looked for, at any depth.
	Paths []string

	// byPath has those that the effect names itself.
	byPath map[string]linkedFile
}

// A linkReader reads linked files from the disk, and notes what it finds.
type linkReader struct {
	files *assets.Set
	load  effect.Loader
	found LinkedFiles
}

// newLinkReader reads for the effect at path, which is "" if that has no file yet.
func newLinkReader(path string, files *assets.Set, unsaved Unsaved) *linkReader {
	r := &linkReader{files: files, found: LinkedFiles{byPath: map[string]linkedFile{}}}
	r.load = effect.NewLoader(path, func(name string) ([]byte, error) {
		r.found.Paths = append(r.found.Paths, files.DiskPath(name))
		if text := unsaved[project.Resolve(files.DiskPath(name))]; text != nil {
			return text(), nil
		}
		return files.ReadFile(name)
	})
	return r
}

func (r *linkReader) read(name effect.EffectFile) linkedFile {
	path := r.files.DiskPath(string(name))
	file, known := r.found.byPath[path]
	if !known {
		if source, err := r.load(name); err != nil {
			file.fault = briefly(err, r.files)
		} else {
			file.effect = source.AsLenient()
		}
		r.found.byPath[path] = file
	}
	return file
}

// briefly gives an error's first line, without the effect's folder. Of a circle, it gives only the files.
func briefly(err error, files *assets.Set) error {
	_, folder := files.Root()
	text, _, _ := strings.Cut(err.Error(), "\n")
	text = strings.TrimSuffix(text, " from "+folder)
	if at := strings.Index(text, "links must not go round"); at >= 0 {
		text = text[at:]
	}
	return errors.New(strings.ReplaceAll(text, filepath.ToSlash(folder)+"/", ""))
}

// namedFiles lists the files that an effect's own text links to or extends, each once.
func namedFiles(fx *effect.Effect) (names []effect.EffectFile) {
	if fx.Extends != "" {
		names = append(names, fx.Extends)
	}
	for i := range fx.Emitters {
		if row := &fx.Emitters[i]; row.Kind == effect.KindLink && !row.Linked && !slices.Contains(names, row.Effect) {
			names = append(names, row.Effect)
		}
	}
	return names
}

// sourceOf gives the effect that fx has for a file that it names, or nil.
func sourceOf(fx *effect.Effect, name effect.EffectFile) *effect.Effect {
	source, _ := fx.Loader()(name) // It never fails.
	return source
}

// sources are effects by the names of their files.
type sources map[effect.EffectFile]*effect.Effect

// parseFitting reads text with the wanted sources. One that would make the effect invalid gives way to the
// fallback's, and is among the misfits.
func parseFitting(name string, text []byte, wanted sources, fallback effect.Loader) (file *effect.File, misfits map[effect.EffectFile]error, err error) {
	parse := func(chosen sources) (*effect.File, error) {
		return effect.ParseLinked(name, text, func(file effect.EffectFile) (*effect.Effect, error) {
			if source := chosen[file]; source != nil {
				return source, nil
			}
			return fallback(file)
		})
	}
	if file, err = parse(wanted); err == nil {
		return file, nil, nil
	}
	fitting := sources{}
	file, ownErr := parse(fitting)
	if ownErr != nil {
		return nil, nil, err
	}
	misfits = map[effect.EffectFile]error{}
	for _, link := range slices.Sorted(maps.Keys(wanted)) {
		fitting[link] = wanted[link]
		if with, err := parse(fitting); err == nil {
			file = with
		} else {
			misfits[link] = err
			delete(fitting, link)
		}
	}
	return file, misfits, nil
}

func noSource(effect.EffectFile) (*effect.Effect, error) { return nil, nil }

// readLinking reads an effect file that has links, whatever is wrong with those. It takes the linked files that
// are known as they are. It gives nil for a file with no links, or with a fault of its own.
func readLinking(path string, known map[string]linkedFile) (*effect.File, map[string]linkedFile) {
	files := assets.Disk(filepath.Dir(path))
	text, err := files.ReadFile(filepath.Base(path))
	if err != nil {
		return nil, nil
	}
	reader := newLinkReader(path, files, nil)
	maps.Copy(reader.found.byPath, known)
	wanted := sources{}
	file, err := effect.ParseLinked(path, text, func(name effect.EffectFile) (*effect.Effect, error) {
		wanted[name] = reader.read(name).effect
		return wanted[name], nil
	})
	var misfits map[effect.EffectFile]error
	if err != nil && len(wanted) > 0 {
		file, misfits, err = parseFitting(path, text, wanted, noSource)
	}
	if err != nil || !file.Effect.Links() {
		return nil, nil
	}
	return file, withMisfits(reader.found.byPath, misfits, files)
}

func withMisfits(links map[string]linkedFile, misfits map[effect.EffectFile]error, files *assets.Set) map[string]linkedFile {
	links = maps.Clone(links)
	for name, why := range misfits {
		path := files.DiskPath(string(name))
		link := links[path]
		link.misfit = briefly(why, files)
		links[path] = link
	}
	return links
}

// openLinking gives the document of a file that [readLinking] can read, or nil.
func openLinking(path string) *Document {
	file, links := readLinking(path, nil)
	if file == nil {
		return nil
	}
	return start(file.Effect, storage{file: file, onDisk: file, assets: assets.Disk(filepath.Dir(path)), path: path, links: links})
}
