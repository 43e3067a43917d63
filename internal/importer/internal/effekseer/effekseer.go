package effekseer

import (
	"bytes"
	"errors"
	"regexp"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
)

// compiledMagic is how an .efk file starts.
const compiledMagic = "SKFE"

var opening = regexp.MustCompile(`(?s)^\s*(?:(?:<\?.*?\?>|<!--.*?-->)\s*)*<EffekseerProject[\s>/]`)

// DetectBinary reports whether data is an .efkefc file, or an .efk, which [Read] refuses with advice.
func DetectBinary(data []byte) bool {
	return bytes.HasPrefix(data, []byte(tree.Magic)) || bytes.HasPrefix(data, []byte(compiledMagic))
}

// Detect reports whether text is an .efkproj file.
func Detect(text []byte) bool { return opening.Match(text[:min(len(text), 16<<10)]) }

// Read converts an .efkefc or .efkproj file.
func Read(source *draft.Source) (*draft.Draft, error) {
	parse := tree.ParseXML
	switch {
	case bytes.HasPrefix(source.Data, []byte(compiledMagic)):
		return nil, source.Fault(0, "", "this is a compiled Effekseer effect (.efk), which cannot be edited; import the .efkefc or .efkproj that it was exported from")
	case bytes.HasPrefix(source.Data, []byte(tree.Magic)):
		parse = tree.ParsePacked
	}
	project, err := parse(source.Data)
	if err != nil {
		return nil, located(source, err)
	}
	made, err := convert(source, project)
	if fault := project.Fault(); fault != nil {
		err = fault
	}
	if err != nil {
		return nil, located(source, err)
	}
	return made, nil
}

func located(source *draft.Source, err error) error {
	if fault, ok := errors.AsType[*tree.Error](err); ok {
		return source.Fault(fault.Line, fault.Key, "%s", fault.Message)
	}
	return source.Fault(0, "", "%v", err)
}
