package projectindex

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// mostOfAKind bounds the effects that are listed, and the textures, and the meshes.
const mostOfAKind = 5000

// A stamp tells whether a file has changed. It is zero for one that is not there.
type stamp struct {
	size, modified int64
	mode           fs.FileMode
}

// A record is a file, with the state of all that went into it.
type record struct {
	file   *File
	stamps map[string]stamp
}

// A scanner lists a project again and again, and reads only what has changed. It is for one goroutine.
type scanner struct {
	project project.Project
	records map[string]record
	// stamps has the files that this scan has looked at.
	stamps map[string]stamp
	// reading is the time that it spent on changed files, which the next will not.
	reading time.Duration
}

func (s *scanner) scan(ctx context.Context) *Listing {
	paths, err := s.project.List(ctx, func(name string) bool { return KindOf(name) != 0 })
	listing := &Listing{Root: s.project.Root(), Partial: errors.Is(err, project.ErrTooLarge)}
	s.stamps = map[string]stamp{}
	s.reading = 0
	records := map[string]record{}
	counts := map[Kind]int{}
	for _, path := range paths {
		kind := KindOf(path)
		if counts[kind] == mostOfAKind {
			listing.Partial = true
			continue
		}
		// A pipe would never open.
		if now := s.stamp(path); ctx.Err() != nil || now == (stamp{}) || !now.mode.IsRegular() {
			continue
		}
		r, known := s.records[path]
		if !known || s.isStale(r) {
			began := time.Now()
			r = s.read(path)
			s.reading += time.Since(began)
		}
		counts[kind]++
		records[path] = r
		listing.Files = append(listing.Files, r.file)
	}
	s.records = records
	return listing
}

func (s *scanner) stamp(path string) stamp {
	now, known := s.stamps[path]
	if !known {
		if info, err := os.Stat(path); err == nil {
			now = stamp{info.Size(), info.ModTime().UnixNano(), info.Mode()}
		}
		s.stamps[path] = now
	}
	return now
}

func (s *scanner) isStale(r record) bool {
	for path, was := range r.stamps {
		if s.stamp(path) != was {
			return true
		}
	}
	return false
}

func (s *scanner) read(path string) record {
	name, _ := filepath.Rel(s.project.Root(), path) // It was found below the root.
	r := record{&File{Path: path, Name: filepath.ToSlash(name), Kind: KindOf(path)}, map[string]stamp{path: s.stamp(path)}}
	if r.file.Kind != Effect {
		return r
	}
	r.file.Uses = s.noteNeeds(r, path)
	opened, err := ondisk.Open(path)
	if problems, ok := errors.AsType[effect.Problems](err); ok {
		first := problems[0]
		first.File = filepath.Base(first.File)
		err = first
	}
	if err != nil {
		r.file.Error, _, _ = strings.Cut(err.Error(), "\n")
		return r
	}
	fx := opened.File.Effect
	r.file.Description, r.file.Tags = fx.Description, fx.Tags
	// A linked file's texture that this one overrides is not missed.
	needed := assets.WithLinked(fx)
	r.file.Missing = nil
	for _, name := range needed {
		if s.stamp(opened.Assets.DiskPath(name)) == (stamp{}) {
			r.file.Missing = append(r.file.Missing, name)
		}
	}
	return r
}

// noteNeeds stamps the files that an effect's text names, and those of the effects that it links to. It gives the former.
func (s *scanner) noteNeeds(r record, path string) (named []string) {
	beside := assets.Disk(filepath.Dir(path))
	text, _ := beside.ReadFile(filepath.Base(path)) // Opening the effect says what is wrong.
	typed, _ := effect.TypedPaths(path, text)
	for _, p := range typed {
		used := beside.DiskPath(p.Name)
		if p.Kind == effect.OutputPath || slices.Contains(named, used) {
			continue
		}
		named = append(named, used)
		if _, noted := r.stamps[used]; noted {
			continue
		}
		r.stamps[used] = s.stamp(used)
		if r.stamps[used] == (stamp{}) {
			r.file.Missing = append(r.file.Missing, p.Name)
		} else if p.Kind == effect.LinkPath {
			s.noteNeeds(r, used)
		}
	}
	return named
}
