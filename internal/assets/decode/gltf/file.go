package gltf

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets/decode/internal/meshbuild"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/internal/base/utf8text"
)

// Signature starts a GLB file.
const Signature = meshbuild.GLBSignature

const (
	glbVersion                     = 2
	glbHeaderSize, chunkHeaderSize = 12, 8
	jsonChunk, binaryChunk         = "JSON", "BIN\x00"
)

// bufferEndings are those that the format gives a buffer's file. Any bytes pass for a buffer, so with other
// endings a mesh could carry any file of its project off into a bundle.
var bufferEndings = []string{".bin", ".glbin", ".glbuf"}

var errCutShort = errors.New("it is cut short; export it again")

// A ReadFunc gives the content of a buffer's file, by its path from the glTF file's folder.
type ReadFunc func(name string) ([]byte, error)

// A File is a glTF or GLB file whose buffers are not yet read.
type File struct {
	document
	// binary is a GLB's own buffer.
	binary []byte
	// bufferFiles has the path of each buffer, or "" for one that is inside the file.
	bufferFiles []string
	size        int
}

// Parse reads a file's structure.
func Parse(data []byte) (*File, error) {
	f := &File{size: len(data)}
	if bytes.HasPrefix(data, []byte(Signature)) {
		var err error
		if data, f.binary, err = splitGLB(data); err != nil {
			return nil, err
		}
	}
	if err := f.parse(bytes.TrimRight(utf8text.Decode(data), "\x00\x1a")); err != nil {
		return nil, err
	}
	if len(f.Buffers) > limits.GLTFBuffers {
		return nil, fmt.Errorf("it has more than %d buffers, the most for a mesh; export it as GLB", limits.GLTFBuffers)
	}
	for _, b := range f.Buffers {
		name, err := b.file()
		if err != nil {
			return nil, err
		}
		f.bufferFiles = append(f.bufferFiles, name)
	}
	return f, nil
}

func splitGLB(data []byte) (text, buffer []byte, err error) {
	if len(data) < glbHeaderSize+chunkHeaderSize {
		return nil, nil, errCutShort
	}
	if binary.LittleEndian.Uint32(data[4:]) != glbVersion {
		return nil, nil, errVersion
	}
	for rest := data[glbHeaderSize:]; len(rest) >= chunkHeaderSize && buffer == nil; {
		size, kind := binary.LittleEndian.Uint32(rest), string(rest[4:chunkHeaderSize])
		rest = rest[chunkHeaderSize:]
		switch {
		case int64(size) > int64(len(rest)):
			return nil, nil, errCutShort
		case kind == jsonChunk:
			text = rest[:size]
		case kind == binaryChunk:
			buffer = rest[:size]
		}
		rest = rest[size:]
	}
	return text, buffer, nil
}

func (b buffer) file() (string, error) {
	if b.URI == "" || strings.HasPrefix(b.URI, "data:") {
		return "", nil
	}
	name, err := url.PathUnescape(b.URI)
	if err != nil {
		name = b.URI // Some exporters do not escape a percent sign.
	}
	name = strings.ReplaceAll(name, `\`, "/")
	if strings.HasPrefix(name, "/") || strings.Contains(name, ":") || !slices.Contains(bufferEndings, strings.ToLower(path.Ext(name))) {
		return "", fmt.Errorf("its buffer %q is not a relative path to a .bin file; export it as GLB", suggest.Clip(b.URI))
	}
	return name, nil
}

// BufferFiles lists the files that hold buffers, by their paths from the glTF file's folder.
func (f *File) BufferFiles() []string {
	return slices.DeleteFunc(slices.Clone(f.bufferFiles), func(name string) bool { return name == "" })
}

func (f *File) loadBuffers(read ReadFunc) ([][]byte, error) {
	buffers := make([][]byte, len(f.Buffers))
	size := f.size
	for i, b := range f.Buffers {
		var data []byte
		var err error
		switch name := f.bufferFiles[i]; {
		case name != "":
			data, err = read(name)
			size += len(data)
		case b.URI != "":
			_, encoded, _ := strings.Cut(b.URI, ";base64,")
			if data, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "=")); err != nil {
				err = fmt.Errorf("buffer %d: %w", i, err)
			}
		case i == 0:
			data = f.binary
		}
		switch {
		case err != nil:
			return nil, err
		case size > limits.MeshBytes:
			return nil, fmt.Errorf("with its buffers, %w", meshbuild.ErrTooLarge)
		case int64(len(data)) < int64(b.ByteLength):
			return nil, fmt.Errorf("buffer %d has %d bytes, and should have %d; export the mesh again", i, len(data), b.ByteLength)
		}
		buffers[i] = data[:b.ByteLength]
	}
	return buffers, nil
}

// GLB gives one file with the same geometry, and with all the buffers inside it.
func (f *File) GLB(read ReadFunc) ([]byte, error) {
	buffers, err := f.loadBuffers(read)
	if err != nil {
		return nil, err
	}
	padded := func(data []byte, with byte) []byte { return append(data, bytes.Repeat([]byte{with}, -len(data)&3)...) }
	var joined []byte
	starts := make([]uint32, len(buffers))
	for i, data := range buffers {
		starts[i] = uint32(len(joined))
		joined = padded(append(joined, data...), 0)
	}
	d := f.document
	d.Buffers = []buffer{{ByteLength: uint32(len(joined))}}
	d.BufferViews = slices.Clone(d.BufferViews)
	for i := range d.BufferViews {
		view := &d.BufferViews[i]
		start, err := item(starts, view.Buffer, "buffer")
		if err != nil {
			return nil, err
		}
		view.Buffer = 0
		view.ByteOffset += *start
	}
	text, err := json.Marshal(d)
	if err != nil {
		return nil, err
	}
	text = padded(text, ' ')
	number := func(n int) []byte { return binary.LittleEndian.AppendUint32(nil, uint32(n)) }
	size := glbHeaderSize + 2*chunkHeaderSize + len(text) + len(joined)
	if size > limits.MeshBytes {
		return nil, meshbuild.ErrTooLarge
	}
	return slices.Concat([]byte(Signature), number(glbVersion), number(size),
		number(len(text)), []byte(jsonChunk), text, number(len(joined)), []byte(binaryChunk), joined), nil
}
