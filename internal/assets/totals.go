package assets

import (
	"fmt"
	"image"
	"slices"

	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// The refusals of an effect whose files are too much together.
var (
	ErrTooManyBytes     = fmt.Errorf("the effect's textures and meshes come to more than %d MB, the most together", limits.EffectAssetBytes>>20)
	ErrTooManyPixels    = fmt.Errorf("the effect's textures have more than %d million pixels, the most together", limits.EffectPixels/1_000_000)
	ErrTooManyTriangles = fmt.Errorf("the effect's meshes have more than %d triangles, the most together", limits.EffectTriangles)
)

// For gives s if the files that fx names are within the limits in total. If not, it gives a Set that
// refuses each of them, and says why. It decodes no texture to find out.
func (s *Set) For(fx *effect.Effect) *Set {
	if s.refusal != nil {
		return s
	}
	err := s.checkTotals(namedBy(fx))
	if err == nil {
		return s
	}
	refusing := s.emptied()
	refusing.refusal = err
	return refusing
}

// namedBy lists each file once.
func namedBy(fx *effect.Effect) (textures, meshes []string) {
	for use := range Uses(fx) {
		if use.IsMesh {
			meshes = append(meshes, use.Name)
		} else if !use.IsPalette() {
			textures = append(textures, use.Name)
		}
	}
	slices.Sort(textures)
	slices.Sort(meshes)
	return slices.Compact(textures), slices.Compact(meshes)
}

// checkTotals skips a file that cannot be used, which gets an error of its own.
func (s *Set) checkTotals(textures, meshes []string) error {
	var size, pixels, triangles int64
	for _, name := range slices.Concat(textures, meshes) {
		s.note(name)
		size += s.sizeWithBuffers(name)
		if size > limits.EffectAssetBytes {
			return ErrTooManyBytes
		}
	}
	for _, name := range textures {
		pixels += s.pixels(name)
		if pixels > limits.EffectPixels {
			return ErrTooManyPixels
		}
	}
	for _, name := range meshes {
		mesh, _ := s.mesh(name) // nil with an error
		triangles += TrianglesRead(mesh, s.sizeWithBuffers(name))
		if triangles > limits.EffectTriangles {
			return ErrTooManyTriangles
		}
	}
	return nil
}

// TrianglesRead gives how many triangles a mesh's file counts for against the limit. A file that failed to
// decode counts for as many as its size could hold, since reading it may have cost that much.
func TrianglesRead(mesh *render.Mesh, fileSize int64) int64 {
	if mesh == nil {
		return min(fileSize/2, limits.MeshTriangles)
	}
	return int64(len(mesh.Indices) / 3)
}

func (s *Set) sizeWithBuffers(name string) int64 {
	size := s.sizeOf(name)
	for _, buffer := range s.buffersOf(name) {
		size += s.sizeOf(buffer)
	}
	return size
}

// sizeOf gives 0 for a file that would not be read.
func (s *Set) sizeOf(name string) int64 {
	if size := s.stampNow(name).Size(); size <= limits.TextureBytes {
		return max(size, 0)
	}
	return 0
}

// pixels gives 0 for what is plainly no texture.
func (s *Set) pixels(name string) int64 {
	size, err := load(s, s.sizes, name, func(file []byte) (*image.Point, error) {
		size, err := decode.TextureSize(file)
		return &size, err
	})
	if err != nil {
		return 0
	}
	return int64(size.X * size.Y)
}
