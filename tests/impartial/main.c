#include "misere/suites.h"

/* ThreadSanitizer has nothing to say about a test on one thread, and makes it very slow. */
#if defined(__SANITIZE_THREAD__)
#define ONLY_THREADED_TESTS
#elif defined(__has_feature)
#if __has_feature(thread_sanitizer)
#define ONLY_THREADED_TESTS
#endif
#endif

int main(void)
{
    static const test_file files[] = {
#ifndef ONLY_THREADED_TESTS
        add_notation_tests,
        add_nim_tests,
        add_sums_tests,
        add_wythoff_tests,
        add_boxes_tests,
        add_own_rules_tests,
        add_arguments_tests,
        add_null_argument_tests,
        add_family_fault_tests,
        add_sequence_tests,
        add_quotient_tests,
        add_verifier_tests,
        add_misere_sum_tests,
        add_ply_tests,
        add_labelled_graph_tests,
        add_words_tests,
        add_scaling_tests,
        add_hexadecimal_tests,
        add_board_value_tests,
        add_board_text_tests,
        add_board_limits_tests,
        add_custom_game_tests,
#endif
        add_huge_heaps_tests,
        add_faults_tests,
        add_misere_limit_tests,
        add_sequence_thread_tests,
        NULL,
    };
    return run_suite("impartial", files);
}
