package cocos

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"howett.net/plist"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/importer/internal/designer"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

var (
	binaryMark = []byte("bplist")
	opening    = regexp.MustCompile(`^\s*(?s:(?:<\?.*?\?>|<!--.*?-->)\s*)*<(?:!DOCTYPE\s+plist|plist|dict)[\s>]`)
	prologue   = regexp.MustCompile(`<\?xml[^>\n]*>`)
	numberTag  = regexp.MustCompile(`<(/?)(?:integer|real)\b`)
	keyElement = regexp.MustCompile(`<key>([^<]*)</key>`)
	lineInText = regexp.MustCompile(`XML syntax error on line (\d+): (.*)`)

	errTooMany = fmt.Errorf("it holds more than %d values, too many for an emitter", limits.ImportSettings)
)

// DetectBinary reports whether data is a binary property list.
func DetectBinary(data []byte) bool { return bytes.HasPrefix(data, binaryMark) }

// Detect reports whether data is an XML property list.
func Detect(data []byte) bool { return opening.Match(data[:min(len(data), 16<<10)]) }

// Read converts a property list.
func Read(source *draft.Source) (*draft.Draft, error) {
	values, err := decode(source.Data)
	if err != nil {
		line := 0
		why := strings.TrimPrefix(err.Error(), "plist: ")
		if found := lineInText.FindStringSubmatch(why); found != nil {
			line, _ = strconv.Atoi(found[1]) // The pattern takes only digits.
			why = found[2]
		}
		return nil, source.Fault(line, "", "cannot be read as a property list: %s", why)
	}
	settings := designer.NewSettings(source)
	lines := keyLines(source.Data)
	for _, key := range slices.Sorted(maps.Keys(values)) {
		name := strings.TrimSpace(key)
		settings.Set(name, designer.Setting{Name: name, Text: string(values[key]), Line: lines[key]})
	}
	return designer.Convert(settings, designer.Cocos)
}

func decode(data []byte) (values map[string]scalar, err error) {
	// The library lets an index out of range through, on some damaged binary files.
	defer func() {
		if recover() != nil {
			err = errors.New("it is damaged")
		}
	}()
	if DetectBinary(data) {
		err = checkTrailer(data)
	} else {
		data, err = loosened(data)
	}
	if err == nil {
		_, err = plist.Unmarshal(data, &values)
	}
	return values, err
}

// checkTrailer refuses the binary files on which the library would spend memory without bound.
func checkTrailer(data []byte) error {
	const length, referenceSizeAt, countAt = 32, 7, 8
	trailer := data[max(len(data)-length, 0):]
	switch {
	case len(trailer) < length || trailer[referenceSizeAt] == 0 || trailer[referenceSizeAt] > 8:
		return errors.New("it is cut short or damaged")
	case binary.BigEndian.Uint64(trailer[countAt:]) > limits.ImportSettings:
		return errTooMany
	}
	return nil
}

// loosened makes XML that cocos2d accepts acceptable to the library, keeping its lines: numbers
// become strings, as there are fractions in integers, and the encoding is no longer declared.
func loosened(data []byte) ([]byte, error) {
	switch {
	case !Detect(data):
		return nil, errors.New("it does not begin with <plist>")
	case bytes.Count(data, []byte("<")) > 2*limits.ImportSettings:
		return nil, errTooMany
	}
	return numberTag.ReplaceAll(prologue.ReplaceAll(data, nil), []byte("<${1}string")), nil
}

func keyLines(data []byte) map[string]int {
	lines := map[string]int{}
	line := 1
	counted := 0
	for _, at := range keyElement.FindAllSubmatchIndex(data, limits.ImportSettings) {
		line += bytes.Count(data[counted:at[0]], []byte("\n"))
		lines[string(data[at[2]:at[3]])] = line
		counted = at[0]
	}
	return lines
}

// A scalar is any value as text. It never looks into a list, whose shared parts could multiply.
type scalar string

// UnmarshalPlist implements plist.Unmarshaler.
func (s *scalar) UnmarshalPlist(unmarshal func(any) error) error {
	var (
		text  string
		float float64
		whole int64
		truth bool
		data  []byte
	)
	switch {
	case unmarshal(&text) == nil:
	case unmarshal(&float) == nil:
		text = strconv.FormatFloat(float, 'g', -1, 64)
	case unmarshal(&whole) == nil:
		text = strconv.FormatInt(whole, 10)
	case unmarshal(&truth) == nil:
		text = strconv.FormatBool(truth)
	case unmarshal(&data) == nil:
		text = base64.StdEncoding.EncodeToString(data)
	default:
		text = "a list, dictionary or date"
	}
	*s = scalar(text)
	return nil
}
