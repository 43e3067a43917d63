package decode

import (
	"errors"
	"fmt"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/utf8text"
)

// objTidier ends lines one way, and drops the byte-order marks of joined files and the end mark of DOS.
var objTidier = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "")

func objText(data []byte) (string, error) {
	switch {
	case len(data) == 0:
		return "", errors.New("the file is empty")
	case len(data) > limits.MeshBytes:
		return "", fmt.Errorf("the file is larger than %d MB, the most for a mesh", limits.MeshBytes>>20)
	}
	text := strings.TrimRight(string(utf8text.Decode(data)), "\x00")
	if strings.Contains(text, "\x00") {
		return "", errors.New("not an OBJ file, which is plain text; export the mesh as Wavefront OBJ")
	}
	return objTidier.Replace(text), nil
}
