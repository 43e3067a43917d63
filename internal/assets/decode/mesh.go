package decode

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/fxeditor/fxeditor/internal/assets/decode/fbx"
	"github.com/fxeditor/fxeditor/internal/assets/decode/gltf"
	"github.com/fxeditor/fxeditor/internal/assets/decode/internal/meshbuild"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/utf8text"
	"github.com/fxeditor/fxeditor/render"
)

// Mesh reads an OBJ, glTF, GLB or FBX file, told apart by content, as one mesh without its materials.
// A face without normals is flat, and one without texture coordinates takes the texture's middle.
// read gives the files that [BufferFiles] lists.
func Mesh(file []byte, read gltf.ReadFunc) (*render.Mesh, error) {
	if len(file) > limits.MeshBytes {
		return nil, meshbuild.ErrTooLarge
	}
	if err := refusePlaceholder(file); err != nil {
		return nil, err
	}
	switch MeshEnding(file) {
	case ".gltf", ".glb":
		parsed, err := gltf.Parse(file)
		if err != nil {
			return nil, err
		}
		return parsed.Mesh(func(name string) ([]byte, error) {
			data, err := read(name)
			if err == nil && isLFSPointer(data) {
				err = fmt.Errorf("%s: %w", name, errLFSPointer)
			}
			return data, err
		})
	case ".fbx":
		scene, err := fbx.Parse(file)
		if err != nil {
			return nil, err
		}
		return scene.Mesh()
	}
	if bytes.HasPrefix(file, []byte("BLENDER")) {
		return nil, errors.New("it is Blender's own file; export the mesh as " + MeshFormats)
	}
	return readOBJ(file)
}

// MeshEnding gives the ending that suits a mesh file's content. OBJ has no signature, so it is what is left.
func MeshEnding(file []byte) string {
	const enough = 4096
	start := bytes.TrimSpace(utf8text.Decode(file[:min(len(file), enough)]))
	switch {
	case bytes.HasPrefix(file, []byte(gltf.Signature)):
		return ".glb"
	case bytes.HasPrefix(start, []byte("{")):
		return ".gltf"
	case bytes.HasPrefix(file, []byte(fbx.Signature)), bytes.HasPrefix(start, []byte(";")), bytes.HasPrefix(start, []byte("FBXHeaderExtension")):
		return ".fbx"
	}
	return ".obj"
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
func JoinBuffers(file []byte, read gltf.ReadFunc) ([]byte, error) {
	parsed, err := gltf.Parse(file)
	if err != nil {
		return nil, err
	}
	return parsed.GLB(read)
}
