/* prism_solver._core: Python's way into the searches. native.py turns a Status into an exception. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "routine.h"
#include "solve.h"
#include "survey.h"
#include "table.h"

/* Packs a tuple of str, and returns its number of tubes: 0 if it is anything else. Sets no exception. */
static int read_position(PyObject *board, Position *position) {
    *position = (Position){0};
    if (!PyTuple_Check(board) || PyTuple_Size(board) > MAX_TUBES) return 0;
    int tubes = (int)PyTuple_Size(board);
    for (int place = 0; place < tubes; place++) {
        Py_ssize_t length;
        const char *letters = PyUnicode_AsUTF8AndSize(PyTuple_GetItem(board, place), &length);
        Tube tube;
        if (!letters || !read_tube(letters, (size_t)length, &tube)) {
            PyErr_Clear();
            return 0;
        }
        set_tube(position, place, tube);
    }
    return tubes;
}

/* Reads (board, max_bytes, max_seconds), then `wastes` unless it is NULL. The searches check the board themselves. */
static bool read_request(PyObject *args, Position *board, int *tubes, Meter *meter, int *wastes) {
    PyObject *tuple;
    double max_bytes, max_seconds;
    if (!PyArg_ParseTuple(args, wastes ? "Oddi" : "Odd", &tuple, &max_bytes, &max_seconds, wastes)) return false;
    *tubes = read_position(tuple, board);
    *meter = meter_start(max_bytes >= (double)SIZE_MAX ? SIZE_MAX : max_bytes > 0 ? (size_t)max_bytes : 0, max_seconds);
    return true;
}

static PyObject *list_of_pours(const Line *line) {
    PyObject *list = PyList_New(line->length);
    for (int i = 0; list && i < line->length; i++) {
        PyObject *pour = Py_BuildValue("(ii)", line->pours[i].src, line->pours[i].dst);
        if (!pour || PyList_SetItem(list, i, pour) < 0) Py_CLEAR(list);
    }
    return list;
}

static PyObject *core_solve(PyObject *Py_UNUSED(module), PyObject *args) {
    Position board;
    int tubes;
    Meter meter;
    if (!read_request(args, &board, &tubes, &meter, NULL)) return NULL;

    Line line;
    PyThreadState *thread = PyEval_SaveThread();
    bool found = solve(&board, tubes, &meter, &line);
    PyEval_RestoreThread(thread);

    PyObject *pours = found ? list_of_pours(&line) : Py_NewRef(Py_None);
    return pours ? Py_BuildValue("(iNK)", meter.status, pours, (unsigned long long)meter.expanded) : NULL;
}

static PyObject *core_survey(PyObject *Py_UNUSED(module), PyObject *args) {
    Position board;
    int tubes;
    Meter meter;
    if (!read_request(args, &board, &tubes, &meter, NULL)) return NULL;

    Survey result;
    PyThreadState *thread = PyEval_SaveThread();
    survey(&board, tubes, &meter, &result);
    PyEval_RestoreThread(thread);

    PyObject *table = PyBytes_FromStringAndSize((char *)result.table, result.table ? result.table_bytes : 0);
    meter_free(&meter, result.table, result.table_bytes);
    if (!table) return NULL;
    return Py_BuildValue("(iIIN)", meter.status, result.positions, result.finishable, table);
}

static PyObject *core_routine_chance(PyObject *Py_UNUSED(module), PyObject *args) {
    Position board;
    int tubes, wastes;
    Meter meter;
    if (!read_request(args, &board, &tubes, &meter, &wastes)) return NULL;

    PyThreadState *thread = PyEval_SaveThread();
    double chance = routine_chance(&board, tubes, wastes, &meter);
    PyEval_RestoreThread(thread);
    return Py_BuildValue("(id)", meter.status, chance);
}

static PyObject *core_look_up(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count) {
    if (count != 2) return PyErr_Format(PyExc_TypeError, "look_up takes a table and a board");
    char *table;
    Py_ssize_t bytes;
    if (PyBytes_AsStringAndSize(args[0], &table, &bytes) < 0) return NULL;
    Position position;
    int tubes = read_position(args[1], &position);
    int left = tubes ? table_look_up((uint8_t *)table, (size_t)bytes, &position, tubes) : NOT_IN_TABLE;
    return left == DEAD ? Py_NewRef(Py_None) : PyLong_FromLong(left);
}

static PyMethodDef functions[] = {
    {"solve", core_solve, METH_VARARGS, NULL},
    {"survey", core_survey, METH_VARARGS, NULL},
    {"routine_chance", core_routine_chance, METH_VARARGS, NULL},
    {"look_up", (PyCFunction)(void (*)(void))core_look_up, METH_FASTCALL, NULL},
    {0},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "prism_solver._core", .m_methods = functions};

PyMODINIT_FUNC PyInit__core(void) { return PyModuleDef_Init(&definition); }
