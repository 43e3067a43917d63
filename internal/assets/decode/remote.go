package decode

import (
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"unsafe"

	"github.com/fxeditor/fxeditor/render"
)

// A request to [Serve] is a list of parts: an operation, the file, and then a name, content and error for each
// of a mesh's buffers. The reply is a list too: an error, which is empty if there was none, and then the result.
// Both ends are built together for one machine, so numbers go as they lie in memory.
const (
	opTextureSize = "texture size"
	opTexture     = "texture"
	opMesh        = "mesh"
	opBufferFiles = "buffer files"
)

func joinParts(parts ...[]byte) []byte {
	size := 0
	for _, part := range parts {
		size += 4 + len(part)
	}
	joined := make([]byte, 0, size)
	for _, part := range parts {
		joined = append(binary.LittleEndian.AppendUint32(joined, uint32(len(part))), part...)
	}
	return joined
}

func splitParts(joined []byte) (parts [][]byte) {
	for len(joined) > 0 {
		end := 4 + binary.LittleEndian.Uint32(joined)
		parts = append(parts, joined[4:end:end])
		joined = joined[end:]
	}
	return parts
}

func errorPart(err error) []byte {
	if err == nil {
		return nil
	}
	return []byte(err.Error())
}

func errorOf(part []byte) error {
	if len(part) == 0 {
		return nil
	}
	return errors.New(string(part))
}

// bytesOf is for types that hold no pointers.
func bytesOf[T any](values []T) []byte {
	var one T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(one)))
}

// valuesOf copies, since a part may not be aligned.
func valuesOf[T any](part []byte) []T {
	if len(part) == 0 {
		return nil
	}
	var one T
	values := make([]T, len(part)/int(unsafe.Sizeof(one)))
	copy(bytesOf(values), part)
	return values
}

// A remote decodes by sending requests to [Serve].
type remote func(request []byte) (reply []byte, ok bool)

func (r remote) ask(operation string, parts ...[]byte) ([][]byte, error) {
	reply, ok := r(joinParts(append([][]byte{[]byte(operation)}, parts...)...))
	if !ok {
		return nil, errors.New("the decoder for its format has not been fetched")
	}
	parts = splitParts(reply)
	return parts[1:], errorOf(parts[0])
}

func (r remote) textureSize(file []byte) (image.Point, error) {
	result, err := r.ask(opTextureSize, file)
	if err != nil {
		return image.Point{}, err
	}
	return valuesOf[image.Point](result[0])[0], nil
}

func (r remote) picture(file []byte) (image.Image, error) {
	result, err := r.ask(opTexture, file)
	if err != nil {
		return nil, err
	}
	bounds := valuesOf[image.Rectangle](result[0])[0]
	return &image.RGBA{Pix: result[1], Stride: 4 * bounds.Dx(), Rect: bounds}, nil
}

func (r remote) bufferFiles(file []byte) (names []string) {
	result, _ := r.ask(opBufferFiles, file) // mesh says what is wrong.
	for _, name := range result {
		names = append(names, string(name))
	}
	return names
}

func (r remote) mesh(file []byte, read ReadFunc) (*render.Mesh, error) {
	parts := [][]byte{file}
	for _, name := range r.bufferFiles(file) {
		data, err := read(name)
		parts = append(parts, []byte(name), data, errorPart(err))
	}
	result, err := r.ask(opMesh, parts...)
	if err != nil {
		return nil, err
	}
	return &render.Mesh{
		Vertices: valuesOf[render.MeshVertex](result[0]),
		Indices:  valuesOf[uint32](result[1]),
		Colors:   valuesOf[color.NRGBA](result[2]),
	}, nil
}
