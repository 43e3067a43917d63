package gltf

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"sort"
)

// A component is a type of number.
type component struct {
	size int
	// largest is what stands for 1 where numbers are normalized.
	largest float64
	read    func([]byte) float64
}

const unsignedByte, unsignedShort, unsignedInt, float = 5121, 5123, 5125, 5126

var components = map[uint32]component{
	5120:          {1, math.MaxInt8, func(b []byte) float64 { return float64(int8(b[0])) }},
	unsignedByte:  {1, math.MaxUint8, func(b []byte) float64 { return float64(b[0]) }},
	5122:          {2, math.MaxInt16, func(b []byte) float64 { return float64(int16(binary.LittleEndian.Uint16(b))) }},
	unsignedShort: {2, math.MaxUint16, func(b []byte) float64 { return float64(binary.LittleEndian.Uint16(b)) }},
	unsignedInt:   {4, math.MaxUint32, func(b []byte) float64 { return float64(binary.LittleEndian.Uint32(b)) }},
	float:         {4, 1, func(b []byte) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(b))) }},
}

var widths = map[string]int{"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}

// An array is elements in a buffer. They are read in place, so no count in a file is ever allocated.
type array struct {
	component
	// data is nil for an array of zeros.
	data                 []byte
	count, width, stride int
	normalized           bool
	// sparseValues replace the elements at sparseIndices, which ascend.
	sparseIndices, sparseValues *array
}

// at gives an element, with 1 for a fourth component that it lacks.
func (a *array) at(index int) [4]float64 {
	from := a
	if a.sparseIndices != nil {
		i, found := sort.Find(a.sparseIndices.count, func(i int) int { return cmp.Compare(float64(index), a.sparseIndices.at(i)[0]) })
		if found {
			from, index = a.sparseValues, i
		}
	}
	element := [4]float64{3: 1}
	for i := range a.width {
		element[i] = 0
		if from.data != nil {
			element[i] = from.read(from.data[index*from.stride+i*from.size:])
		}
		if a.normalized {
			element[i] = max(element[i]/a.largest, -1)
		}
	}
	return element
}

// accessorArray gives nil for no accessor. One that is there must have one of some types.
func (r *reader) accessorArray(index *uint32, types ...string) (*array, error) {
	if index == nil {
		return nil, nil
	}
	a, err := item(r.Accessors, *index, "accessor")
	if err != nil {
		return nil, err
	}
	if !slices.Contains(types, a.Type) {
		return nil, fmt.Errorf("accessor %d is not a %s", *index, types[0])
	}
	found, err := r.arrayAt(a.location, a.Count, widths[a.Type])
	if err == nil && a.Sparse != nil {
		values := a.Sparse.Values
		values.ComponentType = a.ComponentType
		if found.sparseIndices, err = r.arrayAt(a.Sparse.Indices, a.Sparse.Count, 1); err == nil {
			found.sparseValues, err = r.arrayAt(values, a.Sparse.Count, found.width)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("accessor %d: %w", *index, err)
	}
	found.normalized = a.Normalized && a.ComponentType != float
	return found, nil
}

func (r *reader) arrayAt(at location, count uint32, width int) (*array, error) {
	kind, known := components[at.ComponentType]
	if !known {
		return nil, fmt.Errorf("%d is no componentType", at.ComponentType)
	}
	a := &array{component: kind, count: int(min(count, math.MaxInt32)), width: width}
	if at.BufferView == nil || count == 0 {
		return a, nil
	}
	view, err := item(r.BufferViews, *at.BufferView, "bufferView")
	if err != nil {
		return nil, err
	}
	data, err := item(r.buffers, view.Buffer, "buffer")
	if err != nil {
		return nil, err
	}
	a.stride = cmp.Or(int(view.ByteStride), width*kind.size)
	end := int64(at.ByteOffset) + int64(count-1)*int64(a.stride) + int64(width*kind.size)
	if end > int64(view.ByteLength) || int64(view.ByteOffset)+int64(view.ByteLength) > int64(len(*data)) {
		return nil, errors.New("it reaches past the end of its buffer")
	}
	a.data = (*data)[view.ByteOffset+at.ByteOffset:]
	return a, nil
}
