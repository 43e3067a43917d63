package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/draw/material/gen/shader"
	"github.com/fxeditor/fxeditor/internal/draw/material/gen/stages"
)

func TestTheGeneratedFilesAreUpToDate(t *testing.T) {
	files, err := shader.Files(stages.Compile())
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range files {
		got, err := os.ReadFile(filepath.Join("..", root, path))
		if err != nil || !bytes.Equal(bytes.ReplaceAll(got, []byte("\r\n"), []byte("\n")), want) {
			t.Errorf("%s is stale or missing: run go generate ./internal/draw/material", path)
		}
	}
}

func TestTheSoftwareKernelsAreUpToDate(t *testing.T) {
	_, layers := stages.Compile()
	got, err := os.ReadFile(filepath.Join("..", root, "render/raster/internal/shade/stages.go"))
	if err != nil || !bytes.Contains(got, []byte(layers.Kernels().Checksum())) {
		t.Error("they are stale or missing: run go generate ./render/raster/internal/shade")
	}
}

func TestEveryFieldOfAMaterialIsReadByAStage(t *testing.T) {
	// These choose how a renderer samples, culls and blends, which is no stage's business.
	rendererState := regexp.MustCompile(`^(Texture|GradientTexels|Nearest|Repeats|CullsBackFaces|DepthTested|Layers\.Main\.(Texture|Channel))$|MaxLevel$|Wrap[UV]$`)
	plain, layers := stages.Compile()
	for _, field := range layers.UnreadFields() {
		plainReads := !strings.HasPrefix(field, "Layers.") && !slices.Contains(plain.UnreadFields(), field)
		if !plainReads && !rendererState.MatchString(field) {
			t.Errorf("no stage reads render.Material's %s", field)
		}
	}
}
