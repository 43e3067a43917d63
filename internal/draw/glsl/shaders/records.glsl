// A batch's render.Values. rowOf follows, made for the variant by rows.go.

uniform highp vec4 sharedRows[ROW_COUNT];
// The records, end to end in lines of TABLE_WIDTH texels.
uniform highp sampler2D records;

vec4 recordRow(int record, int index) {
	int at = record * RECORD_LENGTH + index;
	return texelFetch(records, ivec2(at % TABLE_WIDTH, at / TABLE_WIDTH), 0);
}

// For a pixel, which on a strip lies between two records.
vec4 rowBetween(float record, int index) {
	int first = max(int(ceil(record)) - 1, 0);
	vec4 before = recordRow(first, index);
	return record > 0.0 ? mix(before, recordRow(first + 1, index), record - float(first)) : before;
}
