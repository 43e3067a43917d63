package source

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// BundledEffect is the name of the effect file inside a bundle.
const BundledEffect = "effect.fx.yaml"

// isZip looks for the first entry of an archive, or the end of an empty one.
func isZip(content *bufio.Reader) bool {
	start, _ := content.Peek(4) // A failure to read shows again when the rest is read.
	return string(start) == "PK\x03\x04" || string(start) == "PK\x05\x06"
}

func readBundle(content io.Reader, name string, size int64) (*effect.File, *assets.Set, error) {
	refuse := func(cause error) (*effect.File, *assets.Set, error) {
		return nil, nil, effect.Problems{{File: name, Message: cause.Error()}}
	}
	archive, err := readArchive(content, size)
	if err != nil {
		return refuse(err)
	}
	inner, err := archive.Open(BundledEffect)
	if errors.Is(err, fs.ErrNotExist) {
		return refuse(fmt.Errorf("this zip archive is not a bundle: it has no %s at its top", BundledEffect))
	}
	if err != nil {
		return refuse(damaged(err))
	}
	defer func() { _ = inner.Close() }() // Nothing was written.
	file, err := readEffect(inner, name+"/"+BundledEffect, nil)
	if _, isContent := errors.AsType[effect.Problems](err); isContent {
		return nil, nil, err
	} else if err != nil {
		return refuse(damaged(errors.Unwrap(err)))
	}
	// Such a path finds nothing in the bundle, but would once the effect was saved as a file.
	if problems := strayPaths(file.Effect); len(problems) > 0 {
		return nil, nil, file.Locate(problems)
	}
	return file, assets.In(archive, "."), nil
}

func strayPaths(fx *effect.Effect) (problems effect.Problems) {
	for use := range assets.Uses(fx) {
		if !isInside(use.Name) {
			problems = append(problems, effect.Problem{Key: use.Key(), Message: fmt.Sprintf(
				"%q lies outside the bundle; export a bundle from the effect's own file", suggest.Clip(use.Name))})
		}
	}
	return problems
}
