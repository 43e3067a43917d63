package assets

import (
	"io/fs"
	"maps"

	"github.com/fxeditor/fxeditor/internal/base/filestamp"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Stat describes whatever has that name, if anything does.
func (s *Set) Stat(name string) (info fs.FileInfo, ok bool) {
	folder, base, err := s.split(name)
	if err == nil {
		info, err = fs.Stat(folder, base)
	}
	return info, err == nil
}

func (s *Set) stampNow(name string) filestamp.Stamp {
	info, _ := s.Stat(name)
	return filestamp.Of(info)
}

// note keeps the state that a file had when it was first asked for.
func (s *Set) note(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, known := s.asked[name]; !known {
		s.asked[name] = s.stampNow(name)
	}
}

// Has reports whether there is anything of that name, fit to use or not.
func (s *Set) Has(name string) bool { return s.stampNow(name).Exists() }

// Reloaded gives s itself unless a texture or mesh that it was asked for has since changed, come or
// gone. It then gives another Set of the same files, so that whatever was made from s is seen to be old.
func (s *Set) Reloaded() *Set {
	s.mu.Lock()
	asked := maps.Clone(s.asked)
	s.mu.Unlock()
	maps.DeleteFunc(asked, func(name string, then filestamp.Stamp) bool { return s.stampNow(name).Equal(then) })
	if len(asked) == 0 {
		return s
	}
	fresh := s.emptied()
	s.mu.Lock()
	fresh.textures = maps.Clone(s.textures)
	fresh.meshes = maps.Clone(s.meshes)
	fresh.sizes = maps.Clone(s.sizes)
	fresh.buffers = maps.Clone(s.buffers)
	fresh.palettes = maps.Clone(s.palettes)
	s.mu.Unlock()
	// A mesh changes with its buffers.
	for name, mesh := range fresh.meshes {
		for buffer := range mesh.others {
			if _, changed := asked[buffer]; changed {
				asked[name] = mesh.stamp
			}
		}
	}
	// Decoding now spares whoever asks next, who is also the one to report a fault. It stops at
	// what one effect may have, since nobody has yet measured the new files.
	var pixels int64
	for name := range asked {
		if _, isMesh := fresh.meshes[name]; isMesh {
			_, _ = fresh.Mesh(effect.Mesh(name))
		} else if _, isTexture := fresh.textures[name]; isTexture {
			pixels += fresh.pixels(name)
			if pixels <= limits.EffectPixels {
				_, _ = fresh.Texture(effect.Texture(name))
			}
		}
	}
	return fresh
}
