package decode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/widetext"
)

// objTidier ends lines one way, and drops byte-order marks and the end mark of DOS.
var objTidier = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "")

func objText(data []byte) (string, error) {
	var text string
	switch {
	case len(data) == 0:
		return "", errors.New("the file is empty")
	case len(data) > limits.MeshBytes:
		return "", fmt.Errorf("the file is larger than %d MB, the most for a mesh", limits.MeshBytes>>20)
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		text = widetext.Decode(data, binary.LittleEndian)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		text = widetext.Decode(data, binary.BigEndian)
	default:
		text = string(data)
	}
	text = strings.TrimRight(text, "\x00")
	if strings.Contains(text, "\x00") {
		return "", errors.New("not an OBJ file, which is plain text; export the mesh as Wavefront OBJ")
	}
	return objTidier.Replace(text), nil
}
