#include "model/code/rl-loop-source.h"

typedef struct {
    RlLoopSourceFunc read;
    gpointer data;
    GDestroyNotify free_data;
} Reader;

static void free_reader(gpointer data)
{
    Reader *reader = data;
    reader->free_data(reader->data);
    g_free(reader);
}

static const RlDetailKind reader_detail = {free_reader};

void rl_loop_source_offer(RlBuild *run, RlLoopSourceFunc read, gpointer data,
                          GDestroyNotify free_data)
{
    Reader reader = {read, data, free_data};
    rl_build_set_detail(run, &reader_detail, g_memdup2(&reader, sizeof reader));
}

RlSourceText *rl_loop_source_read(RlBuild *run, const RlBinaryLoop *loop)
{
    const Reader *reader = rl_build_get_detail(run, &reader_detail);
    RlSourceText *text = rl_source_text_new();
    if (reader)
        reader->read(loop, text, reader->data);
    return text;
}
