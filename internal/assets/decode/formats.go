package decode

import (
	"bytes"
	"errors"
)

// The formats that can be read, as messages and help name them.
const (
	ImageFormats = "PNG, JPEG, WebP, TIFF, TGA or PSD"
	MeshFormats  = "OBJ, glTF, GLB or FBX"
)

// The endings of their files, for pickers and searches. The readers go by content.
var (
	ImageEndings = []string{".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".tga", ".psd"}
	MeshEndings  = []string{".obj", ".gltf", ".glb", ".fbx"}
)

// ErrLFSPointer names a file that Git LFS has not fetched.
var ErrLFSPointer = errors.New(`it is a Git LFS pointer, not the file itself; run "git lfs pull"`)

// IsLFSPointer reports whether a file only stands for one that Git LFS keeps.
func IsLFSPointer(file []byte) bool { return bytes.HasPrefix(file, []byte("version https://git-lfs")) }

// refusePlaceholder names a file that only stands where the real one should be.
func refusePlaceholder(file []byte) error {
	switch {
	case len(file) == 0:
		return errors.New("the file is empty")
	case IsLFSPointer(file):
		return ErrLFSPointer
	}
	return nil
}
