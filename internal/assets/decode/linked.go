//go:build !hostassets

package decode

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/fxeditor/fxeditor/internal/assets/decode/fbx"
	"github.com/fxeditor/fxeditor/internal/assets/decode/gltf"
	"github.com/fxeditor/fxeditor/internal/assets/decode/psd"
	"github.com/fxeditor/fxeditor/internal/assets/decode/tga"
	"github.com/fxeditor/fxeditor/internal/assets/decode/tiff"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/render"
)

// otherFormat gives the format of an image that is not a PNG.
func otherFormat(file []byte) (format, error) {
	starts := func(at int, signature string) bool {
		return bytes.HasPrefix(file[min(at, len(file)):], []byte(signature))
	}
	switch {
	case starts(0, "\xff\xd8\xff"):
		return format{"JPEG", ".jpg", measureJPEG, decodeJPEG}, nil
	case starts(0, "RIFF") && starts(8, "WEBP"):
		return format{"WebP", ".webp", measureWebP, decodeWebP}, nil
	case starts(0, "II*\x00") || starts(0, "MM\x00*"):
		return format{"TIFF", ".tiff", tiff.Measure, tiff.Decode}, nil
	case starts(0, "II+\x00") || starts(0, "MM\x00+"):
		return format{}, errors.New("a BigTIFF image cannot be read; save it as an ordinary TIFF or a PNG")
	case starts(0, psd.Signature):
		return format{"PSD", ".psd", psd.Measure, psd.Decode}, nil
	case tga.Matches(file):
		return format{"TGA", ".tga", tga.Measure, tga.Decode}, nil
	default:
		return format{}, errors.New("not a " + ImageFormats + " image")
	}
}

// sceneMesh reads a glTF, GLB or FBX file.
func sceneMesh(file []byte, read ReadFunc) (*render.Mesh, error) {
	if MeshEnding(file) == ".fbx" {
		scene, err := fbx.Parse(file)
		if err != nil {
			return nil, err
		}
		return scene.Mesh()
	}
	parsed, err := gltf.Parse(file)
	if err != nil {
		return nil, err
	}
	return parsed.Mesh(func(name string) ([]byte, error) {
		data, err := read(name)
		if err == nil && IsLFSPointer(data) {
			err = fmt.Errorf("%s: %w", name, ErrLFSPointer)
		}
		return data, err
	})
}

// BufferFiles lists the files that a mesh file keeps its data in, by their paths from its folder.
// Only glTF has any.
func BufferFiles(file []byte) []string {
	if len(file) > limits.MeshBytes {
		return nil
	}
	parsed, err := gltf.Parse(file)
	if err != nil {
		return nil // Mesh says what is wrong.
	}
	return parsed.BufferFiles()
}

// JoinBuffers gives a glTF file and its [BufferFiles] as one GLB file.
func JoinBuffers(file []byte, read ReadFunc) ([]byte, error) {
	parsed, err := gltf.Parse(file)
	if err != nil {
		return nil, err
	}
	return parsed.GLB(read)
}
