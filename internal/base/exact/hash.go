package exact

// golden is 2³² over the golden ratio, which spreads consecutive serials far apart.
const golden = 0x9E3779B9

// Hash scrambles x with 32-bit shifts and products only, so that it can run in vector lanes.
// The constants are those that Chris Wellons's search published as lowbias32.
func Hash(x uint32) uint32 {
	x = (x ^ x>>16) * 0x7feb352d
	x = (x ^ x>>15) * 0x846ca68b
	return x ^ x>>16
}

// Key names one series of random numbers: that of one kind of choice under one seed.
func Key(seed uint64, choice uint32) uint32 {
	return Hash(uint32(seed) ^ Hash(uint32(seed>>32)^Hash((choice+1)*golden)))
}

// Roll gives a series' number for one serial, in [0, 1).
func Roll(key, serial uint32) float32 {
	return float32(float32(int32(Hash(serial*golden+key)>>8)) / (1 << 24))
}

// Join makes one seed of two, such that no simple change to one undoes a change to the other.
func Join(outer, inner uint64) uint64 {
	high, low := Key(outer, 0), Key(outer, 1)
	return uint64(Key(inner, high))<<32 | uint64(Key(inner, low))
}
