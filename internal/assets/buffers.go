package assets

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets/decode"
)

// mayHaveBuffers goes by the ending, so that listing an effect's files need not read them all.
func mayHaveBuffers(name string) bool {
	ending := strings.ToLower(path.Ext(name))
	return ending == ".gltf" || ending == ".glb"
}

// bufferName gives the name that an effect would have for a mesh's buffer.
func bufferName(mesh, buffer string) string {
	folder, _ := path.Split(mesh)
	return folder + buffer
}

// buffersOf lists the files that a mesh keeps its data in, named as an effect would name them.
func (s *Set) buffersOf(mesh string) []string {
	if !mayHaveBuffers(mesh) {
		return nil
	}
	names, err := load(s, s.buffers, mesh, func(file []byte) (*[]string, error) {
		names := decode.BufferFiles(file)
		for i, name := range names {
			names[i] = bufferName(mesh, name)
		}
		return &names, nil
	})
	if err != nil {
		return nil // The mesh gets the error.
	}
	return *names
}

// WithBuffers gives some files' names, and then those of the files that they keep their data in.
func (s *Set) WithBuffers(names []string) []string {
	all := slices.Clone(names)
	for _, name := range names {
		all = append(all, s.buffersOf(name)...)
	}
	return all
}

func (s *Set) bufferReader(mesh string) decode.ReadFunc {
	return func(buffer string) ([]byte, error) {
		if !mayHaveBuffers(mesh) {
			return nil, errors.New("it is a glTF file with a buffer beside it, so its name must end in .gltf")
		}
		return s.ReadFile(bufferName(mesh, buffer))
	}
}

// ReadStandalone gives a file in a form that can be copied anywhere, under any name, and a name that suits
// that form. A glTF file with buffers beside it becomes one GLB file. Any other stays as it is.
func (s *Set) ReadStandalone(name string) (suited string, data []byte, err error) {
	data, err = s.ReadFile(name)
	if err != nil || len(s.buffersOf(name)) == 0 {
		return name, data, err
	}
	data, err = decode.JoinBuffers(data, s.bufferReader(name))
	if err != nil {
		return name, nil, fmt.Errorf("cannot use %q: %w", name, err)
	}
	return strings.TrimSuffix(name, path.Ext(name)) + ".glb", data, nil
}
