package decode

import (
	"bytes"
	"errors"

	"github.com/fxeditor/fxeditor/internal/assets/decode/internal/meshbuild"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/utf8text"
	"github.com/fxeditor/fxeditor/render"
)

// A ReadFunc gives a file that a mesh keeps its data in, by its path from the mesh's folder.
type ReadFunc = func(name string) ([]byte, error)

// Mesh reads an OBJ, glTF, GLB or FBX file, told apart by content, as one mesh without its materials.
// A face without normals is flat, and one without texture coordinates takes the texture's middle.
// read gives the files that [BufferFiles] lists.
func Mesh(file []byte, read ReadFunc) (*render.Mesh, error) {
	if len(file) > limits.MeshBytes {
		return nil, meshbuild.ErrTooLarge
	}
	if err := refusePlaceholder(file); err != nil {
		return nil, err
	}
	if MeshEnding(file) != ".obj" {
		return sceneMesh(file, read)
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
	case bytes.HasPrefix(file, []byte(meshbuild.GLBSignature)):
		return ".glb"
	case bytes.HasPrefix(start, []byte("{")):
		return ".gltf"
	case bytes.HasPrefix(file, []byte(meshbuild.FBXSignature)), bytes.HasPrefix(start, []byte(";")), bytes.HasPrefix(start, []byte("FBXHeaderExtension")):
		return ".fbx"
	}
	return ".obj"
}
