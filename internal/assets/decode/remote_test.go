package decode

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/fxeditor/fxeditor/render"
)

var served = remote(func(request []byte) ([]byte, bool) { return Serve(request), true })

func TestServedImagesHaveTheSamePixelsAndErrors(t *testing.T) {
	paths, err := filepath.Glob("testdata/*/*")
	if err != nil || len(paths) == 0 {
		t.Fatal("no images:", err)
	}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		want, wantErr := Texture(file)
		got, err := served.picture(file)
		if fmt.Sprint(err) != fmt.Sprint(wantErr) {
			t.Errorf("%s: got %v, want %v", path, err, wantErr)
		}
		if err != nil || wantErr != nil {
			continue
		}
		if !reflect.DeepEqual(render.NewTexture(got).Image(), want.Image()) {
			t.Errorf("%s has other pixels", path)
		}
		if size, err := served.textureSize(file); size != want.Image().Rect.Max {
			t.Errorf("%s measures %v, %v", path, size, err)
		}
	}
}

func TestServedMeshKeepsItsColoursAndCoordinates(t *testing.T) {
	file := []byte("v 0 0 0 1 0 0\nv 1 0 0 0 1 0\nv 0 2 1 0 0 1\nvt 0.25 1\nf 1/1 2/1 3/1\n")
	want, err := Mesh(file, nil)
	if err != nil || len(want.Colors) == 0 {
		t.Fatal(want, err)
	}
	if got, err := served.mesh(file, nil); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v, want %v", got, err, want)
	}
}
