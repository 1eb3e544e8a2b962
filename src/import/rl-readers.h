#pragma once

#include "import/rl-reader.h"

extern const RlReader rl_caliper_reader;
extern const RlReader rl_callgrind_reader;
extern const RlReader rl_craypat_reader;
extern const RlReader rl_delimited_reader;
extern const RlReader rl_experiment_reader;
extern const RlReader rl_failed_experiment_reader;
extern const RlReader rl_run_file_reader;
extern const RlReader rl_perf_script_reader;
extern const RlReader rl_perf_annotation_reader;
extern const RlReader rl_folded_reader;
extern const RlReader rl_foreign_page_reader;
extern const RlReader rl_gprof_reader;
extern const RlReader rl_html_report_reader;
extern const RlReader rl_hyperfine_reader;
extern const RlReader rl_json_table_reader;
extern const RlReader rl_nsys_reader;
extern const RlReader rl_perf_data_reader;
extern const RlReader rl_perf_report_reader;
extern const RlReader rl_pipe_table_reader;
extern const RlReader rl_qaas_reader;
extern const RlReader rl_remarks_reader;
extern const RlReader rl_scorep_reader;
extern const RlReader rl_stray_maqao_table_reader;
extern const RlReader rl_tau_reader;
extern const RlReader rl_unread_recording_reader;
extern const RlReader rl_unread_report_reader;
extern const RlReader rl_uprof_reader;
extern const RlReader rl_vtune_reader;

/**
 * The best reader for the entry at @path, which may be one that refuses it; or NULL, with an error
 * that names the path. Unless @id is NULL, only readers of that format are asked.
 */
const RlReader *rl_readers_find(RlTree *tree, const char *path, const char *id, RlMatch *match,
                                GError **error);

/** Reads @path with @reader, as a report called @name. */
RlReport *rl_reader_read(const RlReader *reader, RlTree *tree, const char *path, const char *name,
                         GCancellable *cancellable, GError **error);

/** Fails with why no reader knows the file at @path, which starts with @head. */
gboolean rl_readers_refuse(const char *path, const char *head, GError **error);

gboolean rl_readers_is_spare(RlTree *tree, const char *path, gboolean is_folder);

/** The result that @path is a part of, or else @path. */
char *rl_readers_dup_whole(RlTree *tree, const char *path);

/** Whether a file of this @name may be read as a part of something else, whatever it holds. */
gboolean rl_readers_want_part(const char *name);

/** The translated labels of all formats, with @separator between them. */
char *rl_readers_list_formats(const char *separator);
