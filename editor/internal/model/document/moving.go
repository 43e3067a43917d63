package document

import (
	"path/filepath"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Moves has the new absolute path of each file or folder that was renamed or moved, by its old one.
type Moves map[string]string

// Of gives where a file now is. That is path itself if it has not moved.
func (m Moves) Of(path string) string {
	if path == "" {
		return ""
	}
	for _, spelling := range []string{path, project.Resolve(path)} {
		for old := spelling; old != filepath.Dir(old); old = filepath.Dir(old) {
			if now, moved := m[old]; moved {
				return now + spelling[len(old):]
			}
		}
	}
	return path
}

// FollowMoves has the document and its history name files by their new paths. That is no edit.
func (d *Document) FollowMoves(moves Moves) {
	if d.Bundled() {
		d.bundle = moves.Of(d.bundle)
		return
	}
	d.EndGesture()
	before, allowed, path := d.current, d.consent().Files(), moves.Of(d.path)
	oldFolder, folder := filepath.Dir(d.path), filepath.Dir(path)
	rename := func(name string) string {
		old := d.assets.DiskPath(name)
		switch now := moves.Of(old); {
		case now == old && folder == oldFolder:
			return name
		case path == "" || filepath.IsAbs(filepath.FromSlash(name)):
			return filepath.ToSlash(now)
		default:
			return relative(project.Resolve(folder), filepath.Join(project.Resolve(filepath.Dir(now)), filepath.Base(now)))
		}
	}
	follow := func(fx *effect.Effect) *effect.Effect {
		if folder != oldFolder {
			fx = withExportsKept(fx, oldFolder, folder)
		}
		if moved := fx.Relocated(rename); !effect.Same(moved, fx) {
			return moved
		}
		return fx
	}
	d.current, d.saved = follow(d.current), follow(d.saved)
	d.settled = d.current
	for _, steps := range [][]step{d.undos, d.redos} {
		for i := range steps {
			steps[i].effect = follow(steps[i].effect)
		}
	}
	links := map[string]linkedFile{}
	for old, file := range d.links {
		links[moves.Of(old)] = file
	}
	d.links = links
	if folder != oldFolder {
		d.assets = assets.Disk(folder)
	}
	if path != d.path {
		d.path = path
		d.Allow(allowed...)
	}
	d.tell(Change{Before: before})
}
