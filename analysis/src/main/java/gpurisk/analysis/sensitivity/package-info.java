/** Which inputs matter: the tornado, Sobol indices and the value of information (EVPPI). */
package gpurisk.analysis.sensitivity;
