//go:build hostassets

package decode

import (
	"errors"

	"github.com/fxeditor/fxeditor/internal/assets/host"
	"github.com/fxeditor/fxeditor/render"
)

var hosted = remote(host.Decode)

func otherFormat([]byte) (format, error) {
	return format{measure: hosted.textureSize, decode: hosted.picture}, nil
}

func sceneMesh(file []byte, read ReadFunc) (*render.Mesh, error) { return hosted.mesh(file, read) }

// BufferFiles lists the files that a mesh file keeps its data in, by their paths from its folder.
func BufferFiles(file []byte) []string { return hosted.bufferFiles(file) }

// JoinBuffers is for exports, which this build does not make.
func JoinBuffers([]byte, ReadFunc) ([]byte, error) { return nil, errors.ErrUnsupported }
