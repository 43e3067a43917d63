//go:build !hostassets

package decode

import (
	"fmt"
	"image"
	"io/fs"
	"slices"
)

// Serve answers a request from a module that was built with the tag hostassets.
func Serve(request []byte) (reply []byte) {
	parts := splitParts(request)
	result, err := serve(string(parts[0]), parts[1], parts[2:])
	return joinParts(append([][]byte{errorPart(err)}, result...)...)
}

func serve(operation string, file []byte, buffers [][]byte) (result [][]byte, err error) {
	switch operation {
	case opTextureSize:
		size, err := TextureSize(file)
		return [][]byte{bytesOf([]image.Point{size})}, err
	case opTexture:
		texture, err := Texture(file)
		if err != nil {
			return nil, err
		}
		return [][]byte{bytesOf([]image.Rectangle{texture.Image().Rect}), texture.Image().Pix}, nil
	case opBufferFiles:
		for _, name := range BufferFiles(file) {
			result = append(result, []byte(name))
		}
		return result, nil
	case opMesh:
		mesh, err := Mesh(file, readerOf(buffers))
		if err != nil {
			return nil, err
		}
		return [][]byte{bytesOf(mesh.Vertices), bytesOf(mesh.Indices), bytesOf(mesh.Colors)}, nil
	}
	return nil, fmt.Errorf("the decoders are of another version, and do not know the operation %q", operation)
}

func readerOf(buffers [][]byte) ReadFunc {
	return func(name string) ([]byte, error) {
		for buffer := range slices.Chunk(buffers, 3) {
			if string(buffer[0]) == name {
				return buffer[1], errorOf(buffer[2])
			}
		}
		return nil, fs.ErrNotExist
	}
}
