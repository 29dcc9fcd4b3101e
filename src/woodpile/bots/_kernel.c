/* The sums of a network, for one position at a time. `kernel.py` says what they are, and does the same
 * with NumPy where this is not compiled. The two must agree to the last bit.
 *
 * This is in C because mypyc checks every index, so no compiler turns its loops into vector instructions.
 * The loops here have fixed lengths for that purpose. Build it with -ffp-contract=off: a fused multiply
 * and add would round differently.
 */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdint.h>
#include <string.h>

/* With this optimisation GCC merges the turns of the outer loops, and then vectorises neither. */
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("no-loop-unroll-and-jam", "fp-contract=off", "no-trapping-math")
#endif

/* The greatest value of a hidden unit. */
#define TOP 511.0f
/* Units are summed in blocks that fit the registers, so each layer is padded to a whole number of them. */
#define FIRST_BLOCK 128
#define SECOND_BLOCK 96
/* So many terms fit a 16-bit sum in the first layer, and are exact in a float in the second. */
#define TERMS 256
#define CACHE_LINE 64

#if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12
#define FOR_EACH_PROCESSOR __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define FOR_EACH_PROCESSOR
#endif

#ifdef _MSC_VER
#include <intrin.h>
#define restrict __restrict
static inline int lowest(uint32_t bits) { unsigned long at; _BitScanForward(&at, bits); return (int)at; }
#else
#define lowest __builtin_ctz
#endif

typedef struct {
    Py_ssize_t inputs, outputs;
    float *scale, *bias;
    int32_t *sums;
    int16_t *values;
} Layer;

typedef struct {
    PyObject_HEAD
    Layer layers[3];
    /* The hidden layers have a row of weights for each input, and the last has one for each output. */
    int8_t *first;
    float *second;
    int16_t *last;
    /* The inputs of a layer that are not zero. */
    int32_t *active;
    void *memory;
} Kernel;

static inline void activate(Layer *layer) {
    const int32_t *restrict sums = layer->sums;
    const float *restrict scale = layer->scale, *restrict bias = layer->bias;
    int16_t *restrict values = layer->values;
    for (Py_ssize_t unit = 0; unit < layer->outputs; unit++) {
        /* Adding 2^23 and taking it away rounds to the nearest whole number, and a half to the even one. */
        float value = ((float)sums[unit] * scale[unit] + bias[unit] + 8388608.0f) - 8388608.0f;
        value = value > 0 ? value : 0;
        values[unit] = (int16_t)(value < TOP ? value : TOP);
    }
}

FOR_EACH_PROCESSOR static void hidden_layers(Kernel *self, const int64_t *words) {
    Layer *first = &self->layers[0], *second = &self->layers[1];
    int32_t *restrict active = self->active;
    Py_ssize_t count = 0;
    for (Py_ssize_t start = 0; start < first->inputs; start += 32) {
        uint32_t bits = (uint32_t)words[start / 32];
        if (first->inputs - start < 32) bits &= (1u << (first->inputs - start)) - 1;
        for (; bits; bits &= bits - 1) active[count++] = (int32_t)start + lowest(bits);
    }
    memset(first->sums, 0, first->outputs * sizeof(int32_t));
    for (Py_ssize_t block = 0; block < first->outputs; block += FIRST_BLOCK)
        for (Py_ssize_t start = 0; start < count; start += TERMS) {
            int16_t part[FIRST_BLOCK] = {0};
            for (Py_ssize_t term = start; term < Py_MIN(count, start + TERMS); term++) {
                const int8_t *row = self->first + active[term] * first->outputs + block;
                for (int unit = 0; unit < FIRST_BLOCK; unit++) part[unit] += row[unit];
            }
            int32_t *sums = first->sums + block;
            for (int unit = 0; unit < FIRST_BLOCK; unit++) sums[unit] += part[unit];
        }
    activate(first);

    count = 0;
    for (int32_t unit = 0; unit < first->outputs; unit++) {
        active[count] = unit;
        count += first->values[unit] != 0;
    }
    memset(second->sums, 0, second->outputs * sizeof(int32_t));
    for (Py_ssize_t block = 0; block < second->outputs; block += SECOND_BLOCK)
        for (Py_ssize_t start = 0; start < count; start += TERMS) {
            float part[SECOND_BLOCK] = {0};
            for (Py_ssize_t term = start; term < Py_MIN(count, start + TERMS); term++) {
                const float *row = self->second + active[term] * second->outputs + block;
                float value = first->values[active[term]];
                for (int unit = 0; unit < SECOND_BLOCK; unit++) part[unit] += value * row[unit];
            }
            int32_t *sums = second->sums + block;
            for (int unit = 0; unit < SECOND_BLOCK; unit++) sums[unit] += (int32_t)part[unit];
        }
    activate(second);
}

FOR_EACH_PROCESSOR static float one_output(const Kernel *self, Py_ssize_t output) {
    const Layer *last = &self->layers[2];
    const int16_t *row = self->last + output * last->inputs, *values = self->layers[1].values;
    int32_t sum = 0;
    for (Py_ssize_t block = 0; block < last->inputs; block += SECOND_BLOCK, row += SECOND_BLOCK, values += SECOND_BLOCK)
        for (int unit = 0; unit < SECOND_BLOCK; unit++) sum += row[unit] * values[unit];
    return (float)sum * last->scale[output] + last->bias[output];
}

static PyObject *scores_of(Kernel *self, const Py_buffer *words, const Py_buffer *wanted, Py_ssize_t count) {
    const int64_t *outputs = wanted->buf;
    int sound = count >= 0 && count <= wanted->len / 8 && words->len / 8 * 32 >= self->layers[0].inputs;
    for (Py_ssize_t index = 0; sound && index < count; index++)
        sound = outputs[index] >= 0 && outputs[index] < self->layers[2].outputs;
    if (!sound) return PyErr_Format(PyExc_IndexError, "the observation or the outputs do not fit the network");
    /* The list comes first: making it may run the garbage collector, and so let another thread in. */
    PyObject *scores = PyList_New(count);
    if (!scores) return NULL;
    hidden_layers(self, words->buf);
    for (Py_ssize_t index = 0; index < count; index++) {
        PyObject *score = PyFloat_FromDouble(one_output(self, (Py_ssize_t)outputs[index]));
        if (!score) {
            Py_DECREF(scores);
            return NULL;
        }
        PyList_SET_ITEM(scores, index, score);
    }
    return scores;
}

static PyObject *kernel_scores(PyObject *self, PyObject *const *arguments, Py_ssize_t given) {
    Py_buffer words, wanted;
    PyObject *scores = NULL;
    if (given != 3) return PyErr_Format(PyExc_TypeError, "scores takes three arguments");
    Py_ssize_t count = PyLong_AsSsize_t(arguments[2]);
    if (PyErr_Occurred() || PyObject_GetBuffer(arguments[0], &words, PyBUF_SIMPLE)) return NULL;
    if (!PyObject_GetBuffer(arguments[1], &wanted, PyBUF_SIMPLE)) {
        scores = scores_of((Kernel *)self, &words, &wanted, count);
        PyBuffer_Release(&wanted);
    }
    PyBuffer_Release(&words);
    return scores;
}

static size_t round_up(size_t number, size_t step) { return (number + step - 1) / step * step; }

/* Lays the arrays out from the address `at`, each on its own cache line. Returns where they end. */
static uintptr_t lay_out(Kernel *self, uintptr_t at) {
#define PLACE(array, length) (at = round_up(at, CACHE_LINE), array = (void *)at, at += (length) * sizeof *array)
    Layer *layers = self->layers;
    PLACE(self->first, layers[0].inputs * layers[0].outputs);
    PLACE(self->second, layers[1].inputs * layers[1].outputs);
    PLACE(self->last, layers[2].inputs * layers[2].outputs);
    PLACE(self->active, layers[0].inputs + layers[0].outputs);
    for (Layer *layer = layers; layer < layers + 3; layer++) {
        PLACE(layer->scale, layer->outputs);
        PLACE(layer->bias, layer->outputs);
        PLACE(layer->sums, layer->outputs);
        PLACE(layer->values, layer->outputs);
    }
    return at;
}

/* `arrays` are each layer's weights (int8), scale and bias (float32). */
static int fill(Kernel *self, const Py_buffer arrays[3][3]) {
    static const size_t blocks[3] = {FIRST_BLOCK, SECOND_BLOCK, 1};
    Py_ssize_t inputs[3], outputs[3];
    for (int n = 0; n < 3; n++) {
        outputs[n] = arrays[n][1].len / (Py_ssize_t)sizeof(float);
        inputs[n] = n ? outputs[n - 1] : arrays[0][0].len / Py_MAX(outputs[0], 1);
        if (arrays[n][0].len != inputs[n] * outputs[n] || arrays[n][2].len != arrays[n][1].len) {
            PyErr_SetString(PyExc_ValueError, "the layers do not fit together");
            return -1;
        }
        self->layers[n].inputs = n ? self->layers[n - 1].outputs : inputs[0];
        self->layers[n].outputs = round_up(outputs[n], blocks[n]);
    }
    if (!(self->memory = PyMem_Calloc(lay_out(self, 0) + CACHE_LINE, 1))) {
        PyErr_NoMemory();
        return -1;
    }
    lay_out(self, (uintptr_t)self->memory);
    for (int n = 0; n < 3; n++) {
        Layer *layer = &self->layers[n];
        const int8_t *weight = arrays[n][0].buf;
        memcpy(layer->scale, arrays[n][1].buf, outputs[n] * sizeof(float));
        memcpy(layer->bias, arrays[n][2].buf, outputs[n] * sizeof(float));
        for (Py_ssize_t input = 0; input < inputs[n]; input++)
            for (Py_ssize_t output = 0; output < outputs[n]; output++, weight++) {
                if (n == 0) self->first[input * layer->outputs + output] = *weight;
                else if (n == 1) self->second[input * layer->outputs + output] = *weight;
                else self->last[output * layer->inputs + input] = *weight;
            }
    }
    return 0;
}

static PyObject *kernel_new(PyTypeObject *type, PyObject *arguments, PyObject *keywords) {
    Py_buffer a[3][3];
    if (!PyArg_ParseTuple(arguments, "((y*y*y*)(y*y*y*)(y*y*y*))", &a[0][0], &a[0][1], &a[0][2], &a[1][0],
                          &a[1][1], &a[1][2], &a[2][0], &a[2][1], &a[2][2]))
        return NULL;
    PyObject *self = type->tp_alloc(type, 0);
    if (self && fill((Kernel *)self, a)) Py_CLEAR(self);
    for (int n = 0; n < 9; n++) PyBuffer_Release(&a[n / 3][n % 3]);
    return self;
}

static void kernel_dealloc(PyObject *self) {
    PyMem_Free(((Kernel *)self)->memory);
    Py_TYPE(self)->tp_free(self);
}

static PyMethodDef methods[] = {{"scores", (PyCFunction)(void (*)(void))kernel_scores, METH_FASTCALL, NULL}, {NULL}};

static PyTypeObject KernelType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "woodpile.bots._kernel.Kernel",
    .tp_basicsize = sizeof(Kernel),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = kernel_new,
    .tp_dealloc = kernel_dealloc,
    .tp_methods = methods,
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "woodpile.bots._kernel", .m_size = -1};

PyMODINIT_FUNC PyInit__kernel(void) {
    PyObject *module = PyModule_Create(&definition);
    if (module && PyModule_AddType(module, &KernelType)) Py_CLEAR(module);
    return module;
}
